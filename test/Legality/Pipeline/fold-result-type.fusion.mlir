// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --linalg-fuse-elementwise-ops | FileCheck %s

// Only in MLIR 22: later verifiers refuse this themselves.
#map = affine_map<(i) -> (i)>
func.func @less_static(%x: tensor<?xf32>, %n: index) -> tensor<?x?xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %negated = arith.negf %in : f32
    linalg.yield %negated : f32
  } -> tensor<?xf32>
  // expected-remark @+1 {{would be replaced by a value of type 'tensor<2x?xf32>', but its result is 'tensor<?x?xf32>' [fold-result-type]}}
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [2, %n] : tensor<?xf32> into tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

// CHECK-LABEL: @same_type
// CHECK: linalg.generic {{.*}} outs({{.*}} : tensor<2x?xf32>)
#map = affine_map<(i) -> (i)>
func.func @same_type(%x: tensor<?xf32>, %n: index) -> tensor<2x?xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %negated = arith.negf %in : f32
    linalg.yield %negated : f32
  } -> tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [2, %n] : tensor<?xf32> into tensor<2x?xf32>
  return %1 : tensor<2x?xf32>
}

// -----

// CHECK-LABEL: @loose_pad
// CHECK: tensor.collapse_shape %arg0
func.func @loose_pad(%t: tensor<2x3x4xf32>, %v: f32) -> tensor<6x?xf32> {
  %c1 = arith.constant 1 : index
  %0 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  // expected-remark @+1 {{would rebuild a pad whose constants do not give 'tensor<6x?xf32>' [fold-result-type]}}
  %1 = tensor.pad %0 low[0, 0] high[0, %c1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<6x4xf32> to tensor<6x?xf32>
  return %1 : tensor<6x?xf32>
}

// -----

// CHECK-LABEL: @exact_pad
// CHECK: tensor.pad %arg0
func.func @exact_pad(%t: tensor<2x3x4xf32>, %v: f32) -> tensor<6x5xf32> {
  %c1 = arith.constant 1 : index
  %0 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %1 = tensor.pad %0 low[0, 0] high[0, %c1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<6x4xf32> to tensor<6x5xf32>
  return %1 : tensor<6x5xf32>
}

// -----

// CHECK-LABEL: @expanded_loose_pad
// CHECK: tensor.pad %arg0
func.func @expanded_loose_pad(%t: tensor<6x4xf32>, %v: f32, %n: index) -> tensor<2x3x?xf32> {
  %c1 = arith.constant 1 : index
  %0 = tensor.pad %t low[0, 0] high[0, %c1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<6x4xf32> to tensor<6x?xf32>
  // expected-remark @+1 {{would rebuild a pad whose constants do not give 'tensor<6x?xf32>' [fold-result-type]}}
  %1 = tensor.expand_shape %0 [[0, 1], [2]] output_shape [2, 3, %n] : tensor<6x?xf32> into tensor<2x3x?xf32>
  return %1 : tensor<2x3x?xf32>
}

// -----

func.func @other_encoding(%t: tensor<6x4xf32>, %v: f32) -> tensor<2x3x5xf32> {
  %0 = tensor.pad %t low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<6x4xf32> to tensor<6x5xf32, "a">
  // expected-remark @+1 {{but its result is 'tensor<2x3x5xf32>' [fold-result-type]}}
  %1 = tensor.expand_shape %0 [[0, 1], [2]] output_shape [2, 3, 5] : tensor<6x5xf32, "a"> into tensor<2x3x5xf32>
  return %1 : tensor<2x3x5xf32>
}

// -----

// CHECK-LABEL: @same_encoding
// CHECK: tensor.expand_shape %arg0
func.func @same_encoding(%t: tensor<6x4xf32>, %v: f32) -> tensor<2x3x5xf32, "a"> {
  %0 = tensor.pad %t low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<6x4xf32> to tensor<6x5xf32, "a">
  %1 = tensor.expand_shape %0 [[0, 1], [2]] output_shape [2, 3, 5] : tensor<6x5xf32, "a"> into tensor<2x3x5xf32, "a">
  return %1 : tensor<2x3x5xf32, "a">
}
