// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @reduction_loop(%x: tensor<4x6xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[], [0]] halo_sizes = [1, 1] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xf32>
  %b = shard.shard %y to %t : tensor<4xf32>
  // expected-error @+1 {{reduces over loop 1, which is split along [0] of @g with halos [1, 1] [lower-partition-reduction-halo]}}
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
// CHECK-LABEL: @parallel_loop
// CHECK: linalg.reduce ins(%arg0 : tensor<4x6xf32>)
func.func @parallel_loop(%x: tensor<4x6xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
  %t = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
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

// -----

shard.grid @g(shape = 2)
func.func @matmul(%x: tensor<2x4x6xf32>, %y: tensor<2x6x2xf32>, %z: tensor<1xf32>) -> tensor<2x4x2xf32> {
  %s = shard.sharding @g split_axes = [[], [], [0]] halo_sizes = [1, 1] : !shard.sharding
  %t = shard.sharding @g split_axes = [[], [0]] halo_sizes = [1, 1] : !shard.sharding
  %u = shard.sharding @g split_axes = [[]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<2x4x6xf32>
  %b = shard.shard %y to %t : tensor<2x6x2xf32>
  %zero = shard.shard %z to %whole : tensor<1xf32>
  // expected-error @+1 {{reduces over a dimension that is split along [0] of @g with halos [1, 1] [lower-partition-reduction-halo]}}
  %0 = tosa.matmul %a, %b, %zero, %zero : (tensor<2x4x6xf32>, tensor<2x6x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x4x2xf32>
  %r = shard.shard %0 to %u : tensor<2x4x2xf32>
  return %r : tensor<2x4x2xf32>
}
