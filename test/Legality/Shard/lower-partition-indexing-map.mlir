// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-legality=for=shard-partition | FileCheck %s
// RUN: not harden-opt %s --split-input-file --pass-pipeline='builtin.module(func.func(shard-partition))' 2>&1 | FileCheck %s --check-prefix=NOTE

shard.grid @g(shape = 2)
// NOTE: error: 'linalg.conv_1d' op supports indexing maps that are only projected permutation.
// NOTE: note: 'linalg.conv_1d' op indexing map #0
func.func @window(%x: tensor<6xf32>, %y: tensor<3xf32>, %z: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<6xf32>
  %b = shard.shard %y to %s annotate_for_users : tensor<3xf32>
  %c = shard.shard %z to %s annotate_for_users : tensor<4xf32>
  // expected-error @+1 {{indexing map #0 is affine_map<(d0, d1) -> (d0 + d1)>, not a projected permutation [lower-partition-indexing-map]}}
  %0 = linalg.conv_1d ins(%a, %b : tensor<6xf32>, tensor<3xf32>) outs(%c : tensor<4xf32>) -> tensor<4xf32>
  %r = shard.shard %0 to %s : tensor<4xf32>
  %r_use = shard.shard %r to %s annotate_for_users : tensor<4xf32>
  return %r_use : tensor<4xf32>
}

// -----

// CHECK-LABEL: @no_annotations
func.func @no_annotations(%x: tensor<6xf32>, %y: tensor<3xf32>, %z: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.conv_1d ins(%x, %y : tensor<6xf32>, tensor<3xf32>) outs(%z : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
