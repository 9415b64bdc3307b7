// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
shard.grid @h(shape = 4)
func.func @other_grid(%x: tensor<4x6xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @h split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xf32>
  %b = shard.shard %y to %t : tensor<4xf32>
  // expected-error @+1 {{splits a reduction on @g, but result #0 is not annotated on it [lower-partition-reduction-grid]}}
  %0 = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%b : tensor<4xf32>) dimensions = [1]
      (%in: f32, %acc: f32) {
    %1 = arith.addf %in, %acc : f32
    linalg.yield %1 : f32
  }
  %r = shard.shard %0 to %t : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @rank0(%x: tensor<4xf32>, %y: tensor<f32>) -> tensor<f32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  // expected-error @+1 {{splits a reduction on @g, but result #0 is not annotated on it [lower-partition-reduction-grid]}}
  %0 = linalg.dot ins(%a, %a : tensor<4xf32>, tensor<4xf32>) outs(%y : tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

shard.grid @g(shape = 2)
shard.grid @h(shape = 2)
// CHECK-LABEL: @same_shape
// CHECK: shard.all_reduce {{.*}} on @h
func.func @same_shape(%x: tensor<4x6xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @h split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4x6xf32>
  %b = shard.shard %y to %t annotate_for_users : tensor<4xf32>
  %0 = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%b : tensor<4xf32>) dimensions = [1]
      (%in: f32, %acc: f32) {
    %1 = arith.addf %in, %acc : f32
    linalg.yield %1 : f32
  }
  %r = shard.shard %0 to %t : tensor<4xf32>
  %r_use = shard.shard %r to %t annotate_for_users : tensor<4xf32>
  return %r_use : tensor<4xf32>
}
