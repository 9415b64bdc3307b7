// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @shard_shape(%x: tensor<4xf32>) -> index {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  // expected-error @+1 {{uses a sharding that partitioning erases [lower-partition-sharding-use]}}
  %0 = shard.shard_shape dims = [4] sharding = %s device = [0] : index
  return %0 : index
}

// -----

shard.grid @g(shape = 2)
func.func @nested(%x: tensor<4xf32>) {
  %s = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  scf.execute_region {
    // expected-error @+1 {{uses a sharding that partitioning erases [lower-partition-sharding-use]}}
    %b = shard.shard %a to %s annotate_for_users : tensor<4xf32>
    scf.yield
  }
  return
}

// -----

// Only in MLIR 22: later releases need more annotations.
shard.grid @g(shape = 2)
// CHECK-LABEL: @queried
// CHECK: %[[SHARDING:.*]] = shard.sharding
// CHECK: shard.shard_shape dims = [4] sharding = %[[SHARDING]]
func.func @queried(%x: tensor<4xf32>) -> index {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %t = shard.get_sharding %a : tensor<4xf32> -> !shard.sharding
  %0 = shard.shard_shape dims = [4] sharding = %t device = [0] : index
  return %0 : index
}
