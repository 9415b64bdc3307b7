// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @collective(%x: tensor<4xf32>) -> tensor<8xf32> {
  // expected-error @+1 {{has no lowering to MPI [lower-mpi-op]}}
  %0 = shard.all_gather %x on @g grid_axes = [0] gather_axis = 0 : tensor<4xf32> -> tensor<8xf32>
  return %0 : tensor<8xf32>
}

// -----

// A lowering must not take an input of size 1 for a group of one device.
shard.grid @g(shape = 2)
func.func @unit_input(%x: tensor<1xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{has no lowering to MPI [lower-mpi-op]}}
  %0 = shard.all_gather %x on @g grid_axes = [0] gather_axis = 0 : tensor<1xf32> -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @annotation(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  // expected-error @+1 {{has no lowering to MPI [lower-mpi-op]}}
  %0 = shard.shard %x to %s : tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @query(%x: tensor<4xf32>) -> !shard.sharding {
  // expected-error @+1 {{has no lowering to MPI [lower-mpi-op]}}
  %0 = shard.get_sharding %x : tensor<4xf32> -> !shard.sharding
  return %0 : !shard.sharding
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @all_reduce
// CHECK: mpi.allreduce
func.func @all_reduce(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4xf32> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = ?)
// CHECK-LABEL: @grid_shape
// CHECK: shard.grid_shape
func.func @grid_shape() -> index {
  %0 = shard.grid_shape @g : index
  return %0 : index
}
