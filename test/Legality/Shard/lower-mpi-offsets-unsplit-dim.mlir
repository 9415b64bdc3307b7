// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @leading() -> !shard.sharding {
  // expected-error @+1 {{has sharded_dims_offsets, and lists dimension 0 as not split [lower-mpi-offsets-unsplit-dim]}}
  %0 = shard.sharding @g split_axes = [[], [0]] sharded_dims_offsets = [0, 1, 4] : !shard.sharding
  return %0 : !shard.sharding
}

// -----

shard.grid @g(shape = 2)
func.func @queried() -> (index, index) {
  // expected-error @+1 {{lists dimension 0 as not split [lower-mpi-offsets-unsplit-dim]}}
  %s = shard.sharding @g split_axes = [[], [0]] sharded_dims_offsets = [0, 1, 4] : !shard.sharding
  // expected-error @+1 {{has a sharding with offsets that lists dimension 0 as not split}}
  %0:2 = shard.shard_shape dims = [3, 4] sharding = %s device = [1] : index, index
  return %0#0, %0#1 : index, index
}

// -----

shard.grid @g(shape = 2)
func.func @trailing() -> !shard.sharding {
  // expected-error @+1 {{has sharded_dims_offsets, and lists dimension 1 as not split [lower-mpi-offsets-unsplit-dim]}}
  %0 = shard.sharding @g split_axes = [[0], []] sharded_dims_offsets = [0, 1, 4] : !shard.sharding
  return %0 : !shard.sharding
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @all_split
// CHECK: dense<[0, 1, 4]>
func.func @all_split() -> !shard.sharding {
  %0 = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 1, 4] : !shard.sharding
  return %0 : !shard.sharding
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @halos
// CHECK: dense<{{\[\[}}1, 2]]>
func.func @halos() -> !shard.sharding {
  %0 = shard.sharding @g split_axes = [[], [0]] halo_sizes = [1, 2] : !shard.sharding
  return %0 : !shard.sharding
}
