// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
// FOLDS-TO: 4 : index
func.func @halos() -> index {
  %s = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
  // expected-error @+1 {{gives a shape without the halos of its sharding [lower-mpi-shard-shape-halo]}}
  %0 = shard.shard_shape dims = [4] sharding = %s device = [0] : index
  return %0 : index
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @no_halos
// CHECK: arith.constant 2 : index
func.func @no_halos() -> index {
  %s = shard.sharding @g split_axes = [[0]] halo_sizes = [0, 0] : !shard.sharding
  %0 = shard.shard_shape dims = [4] sharding = %s device = [0] : index
  return %0 : index
}
