// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @disagree(%x: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>) {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %columns = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  // expected-error @+1 {{has dimension 0 of argument #0 split along [0] of @g, but it arrives not split [lower-partition-argument-layout]}}
  %a = shard.shard %x to %rows annotate_for_users : tensor<4x4xf32>
  %b = shard.shard %x to %columns annotate_for_users : tensor<4x4xf32>
  return %a, %b : tensor<4x4xf32>, tensor<4x4xf32>
}

// -----

// Only in MLIR 22: later releases need more annotations.
shard.grid @g(shape = 2x1)
// CHECK-LABEL: @two_spellings
// CHECK: return %arg0, %arg0 : tensor<2x4xf32>, tensor<2x4xf32>
func.func @two_spellings(%x: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[0], [1]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4x4xf32>
  %b = shard.shard %x to %t annotate_for_users : tensor<4x4xf32>
  return %a, %b : tensor<4x4xf32>, tensor<4x4xf32>
}
