// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --linalg-fuse-elementwise-ops | FileCheck %s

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
