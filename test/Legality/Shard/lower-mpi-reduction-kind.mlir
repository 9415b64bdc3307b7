// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @average(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{reduction 'average' has no counterpart in MPI [lower-mpi-reduction-kind]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] reduction = average : tensor<4xf32> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @generic(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{reduction 'generic' has no counterpart in MPI [lower-mpi-reduction-kind]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] reduction = generic : tensor<4xf32> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @xor
// CHECK: mpi.allreduce({{.*}}MPI_BXOR
func.func @xor(%x: tensor<4xi32>) -> tensor<4xi32> {
  %0 = shard.all_reduce %x on @g grid_axes = [0] reduction = bitwise_xor : tensor<4xi32> -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

shard.grid @g(shape = 2)
func.func @bits_of_floats(%x: tensor<4xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{reduction 'bitwise_or' has no counterpart in MPI for 'f32' [lower-mpi-reduction-kind]}}
  %0 = shard.reduce_scatter %x on @g grid_axes = [0] reduction = bitwise_or scatter_axis = 0 : tensor<4xf32> -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
