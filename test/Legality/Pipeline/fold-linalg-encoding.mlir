// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --linalg-fuse-elementwise-ops | FileCheck %s

#map = affine_map<(i) -> (i)>
func.func @encoded(%x: tensor<4xf32>, %y: tensor<4xf32, "e">) -> tensor<4xf32, "e"> {
  // expected-remark @+1 {{would lose the encoding "e" [fold-linalg-encoding]}}
  %r = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%x : tensor<4xf32>) outs(%y : tensor<4xf32, "e">) {
  ^bb0(%in: f32, %out: f32):
    %n = arith.negf %in : f32
    linalg.yield %n : f32
  } -> tensor<4xf32, "e">
  return %r : tensor<4xf32, "e">
}

// -----

// CHECK-LABEL: @plain
// CHECK: tensor.empty
#map = affine_map<(i) -> (i)>
func.func @plain(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%x : tensor<4xf32>) outs(%y : tensor<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    %n = arith.negf %in : f32
    linalg.yield %n : f32
  } -> tensor<4xf32>
  return %r : tensor<4xf32>
}
