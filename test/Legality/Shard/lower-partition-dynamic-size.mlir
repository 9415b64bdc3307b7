// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @split(%n: index) -> tensor<?xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  // expected-error @+1 {{has dynamic dimension 0 split along [0] of @g [lower-partition-dynamic-size]}}
  %0 = tensor.empty(%n) : tensor<?xf32>
  %a = shard.shard %0 to %s : tensor<?xf32>
  return %a : tensor<?xf32>
}

// -----

shard.grid @g(shape = 1)
func.func @made_static(%n: index) -> tensor<?xf32> {
  %s = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 4] : !shard.sharding
  // expected-error @+1 {{has dynamic dimension 0, which its offsets make static [lower-partition-dynamic-size]}}
  %0 = tensor.empty(%n) : tensor<?xf32>
  %a = shard.shard %0 to %s : tensor<?xf32>
  return %a : tensor<?xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @split_afterwards
// CHECK: tensor.empty(%arg0) : tensor<?x2xf32>
// CHECK: shard.all_slice
func.func @split_afterwards(%n: index) -> (tensor<?x4xf32>, tensor<?xf32>) {
  %columns = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %0 = tensor.empty(%n) : tensor<?x4xf32>
  %a = shard.shard %0 to %columns : tensor<?x4xf32>
  %a_use = shard.shard %a to %columns annotate_for_users : tensor<?x4xf32>
  %1 = tensor.empty(%n) : tensor<?xf32>
  %b = shard.shard %1 to %whole : tensor<?xf32>
  %c = shard.shard %b to %s annotate_for_users : tensor<?xf32>
  return %a_use, %c : tensor<?x4xf32>, tensor<?xf32>
}
