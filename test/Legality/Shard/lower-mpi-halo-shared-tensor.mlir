// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @operand(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  // expected-error @+1 {{would overwrite a tensor that is used again [lower-mpi-halo-shared-tensor]}}
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [1, 1] : tensor<4xf32>
  return %0, %x : tensor<4xf32>, tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @result(%x: tensor<4xf32>, %v: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  // expected-error @+1 {{has a result that one user could overwrite before another reads its buffer [lower-mpi-halo-shared-tensor]}}
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [1, 1] : tensor<4xf32>
  %1 = linalg.fill ins(%v : f32) outs(%0 : tensor<4xf32>) -> tensor<4xf32>
  %2 = shard.all_reduce %0 on @g grid_axes = [0] : tensor<4xf32> -> tensor<4xf32>
  return %1, %2 : tensor<4xf32>, tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @only_use
// CHECK: bufferization.to_buffer %arg0
func.func @only_use(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [1, 1] : tensor<4xf32>
  return %0, %0 : tensor<4xf32>, tensor<4xf32>
}
