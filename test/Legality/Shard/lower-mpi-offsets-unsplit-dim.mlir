// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @leading() -> !shard.sharding {
  // expected-error @+1 {{has sharded_dims_offsets, and lists dimension 0 as not split [lower-mpi-offsets-unsplit-dim]}}
  %0 = shard.sharding @g split_axes = [[], [0]] sharded_dims_offsets = [0, 1, 4] : !shard.sharding
  return %0 : !shard.sharding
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
