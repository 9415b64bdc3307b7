// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @two_spellings(%x: tensor<?xf32>) -> tensor<?xf32> {
  %offsets = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 3, 6] : !shard.sharding
  %even = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %offsets : tensor<?xf32>
  // expected-error @+1 {{result #0 would have type 'tensor<?xf32>' and its initial value 'tensor<3xf32>' [lower-partition-init-type]}}
  %0 = linalg.exp ins(%a : tensor<?xf32>) outs(%a : tensor<?xf32>) -> tensor<?xf32>
  %r = shard.shard %0 to %even : tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @one_sharding
// CHECK: linalg.exp {{.*}} -> tensor<3xf32>
func.func @one_sharding(%x: tensor<?xf32>) -> tensor<?xf32> {
  %offsets = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 3, 6] : !shard.sharding
  %a = shard.shard %x to %offsets annotate_for_users : tensor<?xf32>
  %0 = linalg.exp ins(%a : tensor<?xf32>) outs(%a : tensor<?xf32>) -> tensor<?xf32>
  %r = shard.shard %0 to %offsets : tensor<?xf32>
  %r_use = shard.shard %r to %offsets annotate_for_users : tensor<?xf32>
  return %r_use : tensor<?xf32>
}
