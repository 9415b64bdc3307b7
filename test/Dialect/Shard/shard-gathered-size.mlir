// RUN: harden-opt %s --split-input-file --verify-diagnostics

// UNSUPPORTED: asserts
shard.grid @grid(shape = 4)
func.func @all_gather(%x: tensor<2305843009213693952x4xf32>) {
  // expected-error @+1 {{dimension 0 of size 2305843009213693952 from each of 4 devices overflows 64 bits [shard-gathered-size]}}
  %0 = shard.all_gather %x on @grid grid_axes = [0] gather_axis = 0 : tensor<2305843009213693952x4xf32> -> tensor<?x?xf32>
  return
}

// -----

shard.grid @grid(shape = 4)
func.func @gather(%x: tensor<2305843009213693952x4xf32>) {
  // expected-error @+1 {{dimension 0 of size 2305843009213693952 from each of 4 devices overflows 64 bits [shard-gathered-size]}}
  %0 = shard.gather %x on @grid grid_axes = [0] gather_axis = 0 root = [0] : (tensor<2305843009213693952x4xf32>) -> tensor<?x?xf32>
  return
}

// -----

shard.grid @grid(shape = 4)
func.func @all_to_all(%x: tensor<2305843009213693952x4xf32>) {
  // expected-error @+1 {{dimension 0 of size 2305843009213693952 from each of 4 devices overflows 64 bits [shard-gathered-size]}}
  %0 = shard.all_to_all %x on @grid grid_axes = [0] split_axis = 1 concat_axis = 0 : tensor<2305843009213693952x4xf32> -> tensor<?x?xf32>
  return
}

// -----

shard.grid @grid(shape = 3)
func.func @fits(%x: tensor<2305843009213693952x4xf32>) {
  %0 = shard.all_gather %x on @grid grid_axes = [0] gather_axis = 0 : tensor<2305843009213693952x4xf32> -> tensor<6917529027641081856x4xf32>
  return
}

// -----

shard.grid @grid(shape = 4)
func.func @all_to_all_along_one_axis(%x: tensor<2305843009213693952x4xf32>) {
  %0 = shard.all_to_all %x on @grid grid_axes = [0] split_axis = 0 concat_axis = 0 : tensor<2305843009213693952x4xf32> -> tensor<2305843009213693952x4xf32>
  return
}
