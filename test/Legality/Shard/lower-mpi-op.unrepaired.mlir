// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi

shard.grid @g(shape = 2)
func.func @no_repair(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{has no lowering to MPI [lower-mpi-op]}}
  %0 = shard.shift %x on @g grid_axes = [0] shift_axis = 0 offset = 1 : tensor<4xf32> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @unequal_pieces(%x: tensor<3xf32>) -> tensor<3xf32> {
  // expected-error @+1 {{cannot split a dimension of size 3 into 2 equal pieces [lower-mpi-op]}}
  %0 = shard.all_to_all %x on @g grid_axes = [0] split_axis = 0 concat_axis = 0 : tensor<3xf32> -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

shard.grid @g(shape = 0x2)
func.func @no_devices(%x: tensor<3xf32>) -> tensor<6xf32> {
  // expected-error @+1 {{has no lowering to MPI [lower-mpi-op]}}
  %0 = shard.all_gather %x on @g grid_axes = [1] gather_axis = 0 : tensor<3xf32> -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

// Only without assertions, which cannot count the elements.
shard.grid @g(shape = 2)
func.func @too_many_bytes(%x: tensor<2x2305843009213693952xf16>) -> tensor<4x2305843009213693952xf16> {
  // expected-error @+1 {{has no lowering to MPI [lower-mpi-op]}}
  %0 = shard.all_gather %x on @g grid_axes = [0] gather_axis = 0 : tensor<2x2305843009213693952xf16> -> tensor<4x2305843009213693952xf16>
  return %0 : tensor<4x2305843009213693952xf16>
}
