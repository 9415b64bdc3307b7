// RUN: %python -B %S/../Inputs/run_sharded.py %s --propagate

// Data-parallel, with a sharded result.
shard.grid @g(shape = 2)
func.func @f(%in: tensor<1x4x6xf32>, %first: tensor<1x6x8xf32>, %second: tensor<1x8x4xf32>) -> tensor<1x4x4xf32> {
  %x_split = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %x = shard.shard %in to %x_split : tensor<1x4x6xf32>
  %w1_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %w1 = shard.shard %first to %w1_split : tensor<1x6x8xf32>
  %w2_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %w2 = shard.shard %second to %w2_split : tensor<1x8x4xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %h = tosa.matmul %x, %w1, %zero, %zero : (tensor<1x4x6xf32>, tensor<1x6x8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8xf32>
  %a = tosa.clamp %h {min_val = 0.0 : f32, max_val = 1.0e9 : f32} : (tensor<1x4x8xf32>) -> tensor<1x4x8xf32>
  %y = tosa.matmul %a, %w2, %zero, %zero : (tensor<1x4x8xf32>, tensor<1x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
  %out_split = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %out = shard.shard %y to %out_split annotate_for_users : tensor<1x4x4xf32>
  return %out : tensor<1x4x4xf32>
}

// -----

// Data-parallel, with a gathered result.
shard.grid @g(shape = 2)
func.func @f(%in: tensor<1x4x6xf32>, %first: tensor<1x6x8xf32>, %second: tensor<1x8x4xf32>) -> tensor<1x4x4xf32> {
  %x_split = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %x = shard.shard %in to %x_split : tensor<1x4x6xf32>
  %w1_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %w1 = shard.shard %first to %w1_split : tensor<1x6x8xf32>
  %w2_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %w2 = shard.shard %second to %w2_split : tensor<1x8x4xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %h = tosa.matmul %x, %w1, %zero, %zero : (tensor<1x4x6xf32>, tensor<1x6x8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8xf32>
  %a = tosa.clamp %h {min_val = 0.0 : f32, max_val = 1.0e9 : f32} : (tensor<1x4x8xf32>) -> tensor<1x4x8xf32>
  %y = tosa.matmul %a, %w2, %zero, %zero : (tensor<1x4x8xf32>, tensor<1x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
  %out_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %out = shard.shard %y to %out_split annotate_for_users : tensor<1x4x4xf32>
  return %out : tensor<1x4x4xf32>
}

// -----

// Tensor-parallel, with a sharded result.
shard.grid @g(shape = 2)
func.func @f(%in: tensor<1x4x6xf32>, %first: tensor<1x6x8xf32>, %second: tensor<1x8x4xf32>) -> tensor<1x4x4xf32> {
  %x_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %x = shard.shard %in to %x_split : tensor<1x4x6xf32>
  %w1_split = shard.sharding @g split_axes = [[], [], [0]] : !shard.sharding
  %w1 = shard.shard %first to %w1_split : tensor<1x6x8xf32>
  %w2_split = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %w2 = shard.shard %second to %w2_split : tensor<1x8x4xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %h = tosa.matmul %x, %w1, %zero, %zero : (tensor<1x4x6xf32>, tensor<1x6x8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8xf32>
  %a = tosa.clamp %h {min_val = 0.0 : f32, max_val = 1.0e9 : f32} : (tensor<1x4x8xf32>) -> tensor<1x4x8xf32>
  %y = tosa.matmul %a, %w2, %zero, %zero : (tensor<1x4x8xf32>, tensor<1x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
  %out_split = shard.sharding @g split_axes = [[], [], [0]] : !shard.sharding
  %out = shard.shard %y to %out_split annotate_for_users : tensor<1x4x4xf32>
  return %out : tensor<1x4x4xf32>
}

// -----

// Tensor-parallel, with a gathered result.
shard.grid @g(shape = 2)
func.func @f(%in: tensor<1x4x6xf32>, %first: tensor<1x6x8xf32>, %second: tensor<1x8x4xf32>) -> tensor<1x4x4xf32> {
  %x_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %x = shard.shard %in to %x_split : tensor<1x4x6xf32>
  %w1_split = shard.sharding @g split_axes = [[], [], [0]] : !shard.sharding
  %w1 = shard.shard %first to %w1_split : tensor<1x6x8xf32>
  %w2_split = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %w2 = shard.shard %second to %w2_split : tensor<1x8x4xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %h = tosa.matmul %x, %w1, %zero, %zero : (tensor<1x4x6xf32>, tensor<1x6x8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8xf32>
  %a = tosa.clamp %h {min_val = 0.0 : f32, max_val = 1.0e9 : f32} : (tensor<1x4x8xf32>) -> tensor<1x4x8xf32>
  %y = tosa.matmul %a, %w2, %zero, %zero : (tensor<1x4x8xf32>, tensor<1x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
  %out_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %out = shard.shard %y to %out_split annotate_for_users : tensor<1x4x4xf32>
  return %out : tensor<1x4x4xf32>
}

// -----

// Both at once, with a gathered result.
shard.grid @g(shape = 2x2)
func.func @f(%in: tensor<1x4x6xf32>, %first: tensor<1x6x8xf32>, %second: tensor<1x8x4xf32>) -> tensor<1x4x4xf32> {
  %x_split = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %x = shard.shard %in to %x_split : tensor<1x4x6xf32>
  %w1_split = shard.sharding @g split_axes = [[], [], [1]] : !shard.sharding
  %w1 = shard.shard %first to %w1_split : tensor<1x6x8xf32>
  %w2_split = shard.sharding @g split_axes = [[], [1]] : !shard.sharding
  %w2 = shard.shard %second to %w2_split : tensor<1x8x4xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %h = tosa.matmul %x, %w1, %zero, %zero : (tensor<1x4x6xf32>, tensor<1x6x8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8xf32>
  %a = tosa.clamp %h {min_val = 0.0 : f32, max_val = 1.0e9 : f32} : (tensor<1x4x8xf32>) -> tensor<1x4x8xf32>
  %y = tosa.matmul %a, %w2, %zero, %zero : (tensor<1x4x8xf32>, tensor<1x8x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
  %out_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %out = shard.shard %y to %out_split annotate_for_users : tensor<1x4x4xf32>
  return %out : tensor<1x4x4xf32>
}
