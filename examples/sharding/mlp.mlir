// A tensor-parallel MLP: each device has half of the hidden units.
shard.grid @devices(shape = 2)

func.func @mlp(%input: tensor<1x2x3xf32>, %first: tensor<1x3x4xf32>, %second: tensor<1x4x2xf32>) -> tensor<1x2x2xf32> {
  %whole = shard.sharding @devices split_axes = [[]] : !shard.sharding
  %rows = shard.sharding @devices split_axes = [[], [0]] : !shard.sharding
  %columns = shard.sharding @devices split_axes = [[], [], [0]] : !shard.sharding
  %x = shard.shard %input to %whole : tensor<1x2x3xf32>
  %w1 = shard.shard %first to %columns : tensor<1x3x4xf32>
  %w2 = shard.shard %second to %rows : tensor<1x4x2xf32>

  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %h = tosa.matmul %x, %w1, %zero, %zero : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  %a = tosa.clamp %h {min_val = 0.0 : f32, max_val = 1.0e9 : f32} : (tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
  %y = tosa.matmul %a, %w2, %zero, %zero : (tensor<1x2x4xf32>, tensor<1x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>

  %result = shard.shard %y to %whole annotate_for_users : tensor<1x2x2xf32>
  return %result : tensor<1x2x2xf32>
}
