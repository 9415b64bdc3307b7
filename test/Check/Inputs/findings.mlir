shard.grid @grid(shape = 2)
func.func @twice(%x: tensor<4xf32>) {
  %0 = shard.broadcast %x on @grid grid_axes = [0] root = [-1] : (tensor<4xf32>) -> tensor<4xf32>
  %1 = shard.broadcast %x on @grid grid_axes = [0] root = [-1] : (tensor<4xf32>) -> tensor<4xf32> loc("layer3/not")
  return
}

// -----

func.func @clean() {
  // ------------ A longer row of dashes is a comment.
  return
}

// -----

func.func @unparsable() {
  return %undefined : i32
}

// -----

func.func @unverifiable() -> i32 {
  return
}

// -----

shard.grid @grid(shape = 2)
func.func @crashes_stock(%x: tensor<4xf32>) {
  %0 = shard.all_slice %x on @grid slice_axis = 1000000000 : tensor<4xf32> -> tensor<4xf32>
  return
}
