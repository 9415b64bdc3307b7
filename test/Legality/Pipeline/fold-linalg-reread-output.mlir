// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --linalg-fuse-elementwise-ops | FileCheck %s

// CHECK-LABEL: @broadcast(
// CHECK-COUNT-2: linalg.generic
// GIVEN: dense<[1, 2, 3]> : tensor<3xi32>
// GIVEN: dense<1> : tensor<3xi32>
// RETURNS: dense<[[4, 9, 16], [4, 9, 16]]> : tensor<2x3xi32>
func.func @broadcast(%x: tensor<3xi32>, %y: tensor<3xi32>) -> tensor<2x3xi32> {
  %sum = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%x : tensor<3xi32>) outs(%y : tensor<3xi32>) {
  ^bb0(%in: i32, %out: i32):
    %s = arith.addi %in, %out : i32
    linalg.yield %s : i32
  } -> tensor<3xi32>
  %empty = tensor.empty() : tensor<2x3xi32>
  // expected-remark @+1 {{would update the output of the producer of operand 0 in each iteration of loop 0 [fold-linalg-reread-output]}}
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%sum : tensor<3xi32>) outs(%empty : tensor<2x3xi32>) {
  ^bb0(%in: i32, %out: i32):
    %p = arith.muli %in, %in : i32
    linalg.yield %p : i32
  } -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// -----

// CHECK-LABEL: @one_row(
// CHECK: linalg.generic
// CHECK-NOT: linalg.generic
func.func @one_row(%x: tensor<3xi32>, %y: tensor<3xi32>) -> tensor<1x3xi32> {
  %sum = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%x : tensor<3xi32>) outs(%y : tensor<3xi32>) {
  ^bb0(%in: i32, %out: i32):
    %s = arith.addi %in, %out : i32
    linalg.yield %s : i32
  } -> tensor<3xi32>
  %empty = tensor.empty() : tensor<1x3xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%sum : tensor<3xi32>) outs(%empty : tensor<1x3xi32>) {
  ^bb0(%in: i32, %out: i32):
    %p = arith.muli %in, %in : i32
    linalg.yield %p : i32
  } -> tensor<1x3xi32>
  return %r : tensor<1x3xi32>
}
