// RUN: harden-opt %s --split-input-file --verify-diagnostics --canonicalize --harden-remarks | FileCheck %s

// REQUIRES: mlir-22
// CHECK-LABEL: func @no_operand(
func.func @no_operand(%x: tensor<6xf32>) -> tensor<?x3xf32> {
  // CHECK-NEXT: %[[X:.*]] = tensor.cast %arg0
  // CHECK-NEXT: tensor.expand_shape %[[X]] {{.*}} output_shape [2, 3]
  %0 = tensor.cast %x : tensor<6xf32> to tensor<?xf32>
  // expected-remark @+1 {{would need an operand for each dynamic size of 'tensor<?x3xf32>' [fold-tensor-expand-operands]}}
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [2, 3] : tensor<?xf32> into tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// -----

// Stock gives the second dimension the size 2.
// CHECK-LABEL: func @other_operand(
func.func @other_operand(%x: tensor<6xf32>, %n: index) -> tensor<2x?xf32> {
  // CHECK: output_shape [%c2, %arg1] : tensor<?xf32> into tensor<2x?xf32>
  %two = arith.constant 2 : index
  %0 = tensor.cast %x : tensor<6xf32> to tensor<?xf32>
  // expected-remark @+1 {{would take the size of dimension 1 from another dimension's operand [fold-tensor-expand-operands]}}
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [%two, %n] : tensor<?xf32> into tensor<2x?xf32>
  return %r : tensor<2x?xf32>
}

// -----

// CHECK-LABEL: func @surplus_operand_last(
func.func @surplus_operand_last(%x: tensor<6xf32>, %n: index) -> tensor<?x3xf32> {
  // CHECK-NEXT: output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  %two = arith.constant 2 : index
  %0 = tensor.cast %x : tensor<6xf32> to tensor<?xf32>
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [%two, %n] : tensor<?xf32> into tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}
