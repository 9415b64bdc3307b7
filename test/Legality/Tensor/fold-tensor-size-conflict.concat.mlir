// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --transform-interpreter | FileCheck %s

// CHECK-LABEL: @negative
// CHECK: tensor.concat
func.func @negative(%t: tensor<8xf32>) -> tensor<?xf32> {
  %size = arith.constant -9 : index
  %0 = tensor.extract_slice %t[0] [%size] [1] : tensor<8xf32> to tensor<?xf32>
  // expected-remark @+1 {{would make the size -9 static [fold-tensor-size-conflict]}}
  %1 = tensor.concat dim(0) %0, %t : (tensor<?xf32>, tensor<8xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.tensor.decompose_concat
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: @one
// CHECK: tensor.insert_slice
func.func @one(%t: tensor<8xf32>) -> tensor<?xf32> {
  %size = arith.constant 1 : index
  %0 = tensor.extract_slice %t[0] [%size] [1] : tensor<8xf32> to tensor<?xf32>
  %1 = tensor.concat dim(0) %0, %t : (tensor<?xf32>, tensor<8xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.tensor.decompose_concat
    } : !transform.any_op
    transform.yield
  }
}
