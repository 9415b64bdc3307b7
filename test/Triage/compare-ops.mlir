// The fixed lowering takes these ops, and agrees with what upstream's folders
// and transforms make of them.

// RUN: harden-triage compare %s --tool=mlir-opt --runs=24 -o %t \
// RUN:   --pipeline=transform-interpreter,canonicalize | FileCheck %s

// REQUIRES: mlir-22
// CHECK: functions: 4 equal, 0 different, 0 not compared

func.func @scalars(%x: f32, %i: i32, %n: index) -> (f32, i32, index) {
  %c3 = arith.constant 3 : i32
  %zero = arith.constant 0 : index
  %0 = math.erf %x : f32
  %1 = math.atan2 %0, %x : f32
  %2 = math.fpowi %1, %c3 : f32, i32
  %3 = arith.ceildivsi %i, %c3 : i32
  %4 = math.ipowi %3, %c3 : i32
  %5 = arith.addi %n, %zero : index
  %6 = affine.apply affine_map<(i) -> (i floordiv 3)>(%5)
  return %2, %4, %6 : f32, i32, index
}

func.func @packing(%x: tensor<5x4xi32>, %padding: i32) -> (tensor<2x2x3x2xi32>, tensor<5x4xi32>) {
  %empty = tensor.empty() : tensor<2x2x3x2xi32>
  %0 = linalg.pack %x padding_value(%padding : i32) outer_dims_perm = [1, 0]
      inner_dims_pos = [0, 1] inner_tiles = [3, 2] into %empty : tensor<5x4xi32> -> tensor<2x2x3x2xi32>
  %1 = linalg.unpack %0 inner_dims_pos = [0, 1] inner_tiles = [3, 2] into %x
      : tensor<2x2x3x2xi32> -> tensor<5x4xi32>
  return %0, %1 : tensor<2x2x3x2xi32>, tensor<5x4xi32>
}

func.func @masked(%a: tensor<?x?xf32>, %b: tensor<?xf32>, %c: tensor<?xf32>) -> tensor<?xf32> {
  %0 = linalg.matvec ins(%a, %b : tensor<?x?xf32>, tensor<?xf32>) outs(%c : tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

func.func @vectors(%m: memref<4x4xi32>, %i: index) -> vector<3x2xi32> {
  %zero = arith.constant 0 : i32
  %0 = vector.transfer_read %m[%i, %i], %zero {in_bounds = [true, false]} : memref<4x4xi32>, vector<2x3xi32>
  %1 = vector.transpose %0, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  %2 = arith.subi %1, %1 : vector<3x2xi32>
  %3 = arith.addi %2, %1 : vector<3x2xi32>
  return %3 : vector<3x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %pack = transform.structured.match ops{["linalg.pack"]} in %root : (!transform.any_op) -> !transform.op<"linalg.pack">
    %parts:3 = transform.structured.lower_pack %pack : (!transform.op<"linalg.pack">)
      -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    %unpack = transform.structured.match ops{["linalg.unpack"]} in %root : (!transform.any_op) -> !transform.op<"linalg.unpack">
    %more:4 = transform.structured.lower_unpack %unpack : (!transform.op<"linalg.unpack">)
      -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    %product = transform.structured.match ops{["linalg.matvec"]} in %root : (!transform.any_op) -> !transform.any_op
    %tile, %loops:2 = transform.structured.tile_using_for %product tile_sizes [2, 4]
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.structured.vectorize %tile vector_sizes [2, 4] : !transform.any_op
    transform.yield
  }
}
