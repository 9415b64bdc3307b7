// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @empty(%h: i64) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] halo_sizes = [%h, 1] : !shard.sharding
  // expected-error @+1 {{needs a sharding with dynamic halo_sizes at run time [lower-partition-sharding-operand]}}
  %0 = tensor.empty() : tensor<4xf32>
  %a = shard.shard %0 to %s : tensor<4xf32>
  return %a : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @query(%x: tensor<4xf32>, %o: i64) -> !shard.sharding {
  %s = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, %o, 4] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  // expected-error @+1 {{needs a sharding with dynamic sharded_dims_offsets at run time [lower-partition-sharding-operand]}}
  %0 = shard.get_sharding %a : tensor<4xf32> -> !shard.sharding
  return %0 : !shard.sharding
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @only_in_types
// CHECK: tosa.abs %arg0 : (tensor<?xf32>) -> tensor<?xf32>
func.func @only_in_types(%x: tensor<4xf32>, %h: i64) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] halo_sizes = [%h, 1] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4xf32>
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  %b = shard.shard %0 to %s : tensor<4xf32>
  %b_use = shard.shard %b to %s annotate_for_users : tensor<4xf32>
  return %b_use : tensor<4xf32>
}
