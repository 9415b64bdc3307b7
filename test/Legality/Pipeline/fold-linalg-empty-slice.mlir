// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --linalg-fold-unit-extent-dims=use-rank-reducing-slices | FileCheck %s

#in = affine_map<(i, j) -> (i, j)>
#out = affine_map<(i, j) -> (j)>
func.func @empty_sum(%x: tensor<0x1xi32>, %init: tensor<1xi32>) -> tensor<1xi32> {
  // expected-remark @+1 {{would take a slice of 'tensor<0x1xi32>' [fold-linalg-empty-slice]}}
  %0 = linalg.generic {indexing_maps = [#in, #out], iterator_types = ["reduction", "parallel"]} ins(%x : tensor<0x1xi32>) outs(%init : tensor<1xi32>) {
  ^bb0(%in: i32, %out: i32):
    %sum = arith.addi %in, %out : i32
    linalg.yield %sum : i32
  } -> tensor<1xi32>
  return %0 : tensor<1xi32>
}

// -----

// CHECK-LABEL: @sum
// CHECK: tensor.extract_slice %arg0
#in = affine_map<(i, j) -> (i, j)>
#out = affine_map<(i, j) -> (j)>
func.func @sum(%x: tensor<2x1xi32>, %init: tensor<1xi32>) -> tensor<1xi32> {
  %0 = linalg.generic {indexing_maps = [#in, #out], iterator_types = ["reduction", "parallel"]} ins(%x : tensor<2x1xi32>) outs(%init : tensor<1xi32>) {
  ^bb0(%in: i32, %out: i32):
    %sum = arith.addi %in, %out : i32
    linalg.yield %sum : i32
  } -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
