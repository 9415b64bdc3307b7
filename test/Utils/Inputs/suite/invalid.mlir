// RUN: %opt %s
shard.grid @grid(shape = 2)
func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = shard.broadcast %x on @grid grid_axes = [0] root = [-1] : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
