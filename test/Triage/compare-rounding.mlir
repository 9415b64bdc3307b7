// A sum in another order is no difference, even where it cancels or decides a
// comparison. It is one under --exact.

// RUN: harden-triage compare %s --tool=mlir-opt --pipeline=transform-interpreter \
// RUN:   -o %t | FileCheck %s
// RUN: not harden-triage compare %s --tool=mlir-opt --pipeline=transform-interpreter \
// RUN:   --exact --no-reduce -o %t | FileCheck %s --check-prefix=EXACT

// CHECK: functions: 2 equal, 0 different, 0 not compared
// EXACT: functions: 0 equal, 2 different, 0 not compared

func.func @sum(%x: tensor<64xf32>, %init: tensor<f32>) -> (f32, i1, f32) {
  %0 = linalg.reduce { arith.addf } ins(%x : tensor<64xf32>) outs(%init : tensor<f32>) dimensions = [0]
  %sum = tensor.extract %0[] : tensor<f32>
  %zero = arith.constant 0.0 : f32
  %positive = arith.cmpf ogt, %sum, %zero : f32
  %floor = math.floor %sum : f32
  vector.print %sum : f32
  return %sum, %positive, %floor : f32, i1, f32
}

func.func @half_product(%a: tensor<2x32xf16>, %b: tensor<32x2xf16>, %c: tensor<2x2xf16>) -> tensor<2x2xf16> {
  %0 = linalg.matmul ins(%a, %b : tensor<2x32xf16>, tensor<32x2xf16>) outs(%c : tensor<2x2xf16>) -> tensor<2x2xf16>
  return %0 : tensor<2x2xf16>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %ops = transform.structured.match ops{["linalg.reduce", "linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %parts:4 = transform.structured.split_reduction %ops {split_factor = 4, insert_split_dimension = 0}
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
