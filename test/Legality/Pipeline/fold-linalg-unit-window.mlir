// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --linalg-fold-unit-extent-dims | FileCheck %s

#in = affine_map<(i, k) -> (i + k)>
#window = affine_map<(i, k) -> (k)>
#out = affine_map<(i, k) -> (i)>
func.func @longer(%x: tensor<6xi32>, %w: tensor<1xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  // expected-remark @+1 {{would bound a loop by dimension 0 of 'tensor<6xi32>' [fold-linalg-unit-window]}}
  %0 = linalg.generic {indexing_maps = [#in, #window, #out], iterator_types = ["parallel", "reduction"]} ins(%x, %w : tensor<6xi32>, tensor<1xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%in: i32, %weight: i32, %out: i32):
    %product = arith.muli %in, %weight : i32
    %sum = arith.addi %product, %out : i32
    linalg.yield %sum : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

// CHECK-LABEL: @dynamic
// CHECK: iterator_types = ["parallel"]
#in = affine_map<(i, k) -> (i + k)>
#window = affine_map<(i, k) -> (k)>
#out = affine_map<(i, k) -> (i)>
func.func @dynamic(%x: tensor<?xi32>, %w: tensor<1xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [#in, #window, #out], iterator_types = ["parallel", "reduction"]} ins(%x, %w : tensor<?xi32>, tensor<1xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%in: i32, %weight: i32, %out: i32):
    %product = arith.muli %in, %weight : i32
    %sum = arith.addi %product, %out : i32
    linalg.yield %sum : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

// CHECK-LABEL: @as_long
// CHECK: iterator_types = ["parallel"]
#in = affine_map<(i, k) -> (i + k)>
#window = affine_map<(i, k) -> (k)>
#out = affine_map<(i, k) -> (i)>
func.func @as_long(%x: tensor<4xi32>, %w: tensor<1xi32>, %init: tensor<4xi32>) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [#in, #window, #out], iterator_types = ["parallel", "reduction"]} ins(%x, %w : tensor<4xi32>, tensor<1xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%in: i32, %weight: i32, %out: i32):
    %product = arith.muli %in, %weight : i32
    %sum = arith.addi %product, %out : i32
    linalg.yield %sum : i32
  } -> tensor<4xi32>
  return %0 : tensor<4xi32>
}
