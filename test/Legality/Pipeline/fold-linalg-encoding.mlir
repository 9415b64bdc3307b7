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

// -----

func.func @expansion(%x: tensor<2x3xi32>, %init: tensor<2xi32>) -> tensor<2x1xi32, "encoded"> {
  %sum = linalg.reduce { arith.addi } ins(%x : tensor<2x3xi32>) outs(%init : tensor<2xi32>) dimensions = [1]
  // expected-remark @+1 {{would lose the encoding "encoded" [fold-linalg-encoding]}}
  %r = tensor.expand_shape %sum [[0, 1]] output_shape [2, 1] : tensor<2xi32> into tensor<2x1xi32, "encoded">
  return %r : tensor<2x1xi32, "encoded">
}
