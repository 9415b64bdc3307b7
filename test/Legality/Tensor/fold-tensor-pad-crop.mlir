// RUN: harden-opt %s --split-input-file --verify-diagnostics --canonicalize --harden-remarks | FileCheck %s

// CHECK-LABEL: func @shift(
// GIVEN: dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
// GIVEN: 7.0 : f32
// RETURNS: dense<[2.0, 3.0, 4.0, 7.0]> : tensor<4xf32>
func.func @shift(%x: tensor<4xf32>, %v: f32) -> tensor<4xf32> {
  // CHECK-NEXT: tensor.pad %arg0 low[-1] high[1]
  // expected-remark @+1 {{keeps its type, but shifts dimension 0 [fold-tensor-pad-crop]}}
  %r = tensor.pad %x low[-1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: func @crop_then_pad(
// GIVEN: dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
// GIVEN: 7.0 : f32
// RETURNS: dense<[1.0, 2.0, 3.0, 7.0, 7.0]> : tensor<5xf32>
func.func @crop_then_pad(%x: tensor<4xf32>, %v: f32) -> tensor<5xf32> {
  // CHECK-NEXT: %[[X:.*]] = tensor.pad %arg0 low[0] high[-1]
  // CHECK: tensor.pad %[[X]] low[0] high[2]
  %0 = tensor.pad %x low[0] high[-1] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<3xf32>
  // expected-remark @+1 {{would bring back cropped elements of dimension 0 [fold-tensor-pad-crop]}}
  %r = tensor.pad %0 low[0] high[2] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<5xf32>
  return %r : tensor<5xf32>
}

// -----

// CHECK-LABEL: func @pad_then_crop(
func.func @pad_then_crop(%x: tensor<4xf32>, %v: f32) -> tensor<5xf32> {
  // CHECK-NEXT: tensor.pad %arg0 low[0] high[1]
  %0 = tensor.pad %x low[0] high[2] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  %r = tensor.pad %0 low[0] high[-1] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<6xf32> to tensor<5xf32>
  return %r : tensor<5xf32>
}

// -----

// CHECK-LABEL: func @unknown_amounts(
func.func @unknown_amounts(%x: tensor<4xf32>, %n: index, %v: f32) -> tensor<4xf32> {
  // CHECK-NEXT: return %arg0
  %r = tensor.pad %x low[%n] high[%n] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %r : tensor<4xf32>
}
