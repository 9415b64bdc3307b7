// Where MLIR has assertions, the pass copies no op whose sharding names an
// axis, even one of a single device.
// RUN: harden-opt %s --verify-diagnostics --pass-pipeline='builtin.module(func.func(shard-partition))'
// RUN: harden-opt %s --harden-repair=all --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s
// REQUIRES: asserts

// CHECK: tosa.reverse {{.*}} -> tensor<2xi32>
shard.grid @grid(shape = 1x2)
func.func @one_device(%x: tensor<2xi32>) -> tensor<2xi32> {
  %sharding = shard.sharding @grid split_axes = [[0]] : !shard.sharding
  %0 = shard.shard %x to %sharding : tensor<2xi32>
  %1 = shard.shard %0 to %sharding annotate_for_users : tensor<2xi32>
  // expected-error @+1 {{names a grid axis [lower-partition-replicated-op]}}
  %2 = tosa.reverse %1 {axis = 0 : i32} : (tensor<2xi32>) -> tensor<2xi32>
  %3 = shard.shard %2 to %sharding : tensor<2xi32>
  %4 = shard.shard %3 to %sharding annotate_for_users : tensor<2xi32>
  return %4 : tensor<2xi32>
}

func.func @no_axis(%x: tensor<2xi32>) -> tensor<2xi32> {
  %sharding = shard.sharding @grid split_axes = [[]] : !shard.sharding
  %0 = shard.shard %x to %sharding : tensor<2xi32>
  %1 = shard.shard %0 to %sharding annotate_for_users : tensor<2xi32>
  %2 = tosa.reverse %1 {axis = 0 : i32} : (tensor<2xi32>) -> tensor<2xi32>
  %3 = shard.shard %2 to %sharding : tensor<2xi32>
  %4 = shard.shard %3 to %sharding annotate_for_users : tensor<2xi32>
  return %4 : tensor<2xi32>
}
