// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2x2)
func.func @neighbors(%i: index, %j: index) -> index {
  // expected-error @+1 {{looks for neighbors along axes [0, 1] [lower-mpi-single-axis]}}
  %down, %up = shard.neighbors_linear_indices on @g[%i, %j] split_axes = [0, 1] : index, index
  return %up : index
}

// -----

shard.grid @g(shape = 2x2)
func.func @update_halo(%x: memref<6xf32>) -> memref<6xf32> {
  // expected-error @+1 {{exchanges the halos of dimension 0 along axes [0, 1] [lower-mpi-single-axis]}}
  %0 = shard.update_halo %x on @g split_axes = [[0, 1]] halo_sizes = [1, 1] : memref<6xf32>
  return %0 : memref<6xf32>
}

// -----

shard.grid @g(shape = 2x2)
func.func @offsets() -> index {
  %s = shard.sharding @g split_axes = [[0, 1]] sharded_dims_offsets = [0, 1, 2, 3, 4] : !shard.sharding
  // expected-error @+1 {{has offsets for dimension 0, which is split along axes [0, 1] [lower-mpi-single-axis]}}
  %0 = shard.shard_shape dims = [4] sharding = %s device = [1, 1] : index
  return %0 : index
}

// -----

shard.grid @g(shape = 2x2)
func.func @uneven() -> index {
  %s = shard.sharding @g split_axes = [[0, 1]] : !shard.sharding
  // expected-error @+1 {{splits dimension 0 of size 5 unevenly along axes [0, 1] [lower-mpi-single-axis]}}
  %0 = shard.shard_shape dims = [5] sharding = %s device = [1, 1] : index
  return %0 : index
}

// -----

shard.grid @g(shape = 2x2)
// CHECK-LABEL: @even
// CHECK: arith.constant 2 : index
func.func @even() -> index {
  %s = shard.sharding @g split_axes = [[0, 1]] : !shard.sharding
  %0 = shard.shard_shape dims = [8] sharding = %s device = [1, 1] : index
  return %0 : index
}

// -----

shard.grid @g(shape = 2x1)
// CHECK-LABEL: @uneven_on_one_axis
// CHECK: arith.constant 3 : index
func.func @uneven_on_one_axis() -> index {
  %s = shard.sharding @g split_axes = [[0, 1]] : !shard.sharding
  %0 = shard.shard_shape dims = [5] sharding = %s device = [1, 0] : index
  return %0 : index
}

// -----

shard.grid @g(shape = 2x2)
func.func @dynamic(%n: index) -> index {
  %s = shard.sharding @g split_axes = [[0, 1]] : !shard.sharding
  // expected-error @+1 {{splits dimension 0 of dynamic size along axes [0, 1] [lower-mpi-single-axis]}}
  %0 = shard.shard_shape dims = [%n] sharding = %s device = [1, 1] : index
  return %0 : index
}
