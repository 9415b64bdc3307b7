// RUN: %python -B %S/../Inputs/run_sharded.py %s --propagate

// Data-parallel, with a sharded result.
shard.grid @g(shape = 2)
func.func @f(%in: tensor<4x6xf32>, %first: tensor<6x8xf32>, %second: tensor<8x4xf32>) -> tensor<4x4xf32> {
  %x_split = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %x = shard.shard %in to %x_split : tensor<4x6xf32>
  %w1_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %w1 = shard.shard %first to %w1_split : tensor<6x8xf32>
  %w2_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %w2 = shard.shard %second to %w2_split : tensor<8x4xf32>
  %zero = arith.constant 0.0 : f32
  %h_empty = tensor.empty() : tensor<4x8xf32>
  %h_init = linalg.fill ins(%zero : f32) outs(%h_empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %h = linalg.matmul ins(%x, %w1 : tensor<4x6xf32>, tensor<6x8xf32>) outs(%h_init : tensor<4x8xf32>) -> tensor<4x8xf32>
  %a_empty = tensor.empty() : tensor<4x8xf32>
  %a = linalg.abs ins(%h : tensor<4x8xf32>) outs(%a_empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %y_empty = tensor.empty() : tensor<4x4xf32>
  %y_init = linalg.fill ins(%zero : f32) outs(%y_empty : tensor<4x4xf32>) -> tensor<4x4xf32>
  %y = linalg.matmul ins(%a, %w2 : tensor<4x8xf32>, tensor<8x4xf32>) outs(%y_init : tensor<4x4xf32>) -> tensor<4x4xf32>
  %out_split = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %out = shard.shard %y to %out_split annotate_for_users : tensor<4x4xf32>
  return %out : tensor<4x4xf32>
}

// -----

// Data-parallel, with a gathered result.
shard.grid @g(shape = 2)
func.func @f(%in: tensor<4x6xf32>, %first: tensor<6x8xf32>, %second: tensor<8x4xf32>) -> tensor<4x4xf32> {
  %x_split = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %x = shard.shard %in to %x_split : tensor<4x6xf32>
  %w1_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %w1 = shard.shard %first to %w1_split : tensor<6x8xf32>
  %w2_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %w2 = shard.shard %second to %w2_split : tensor<8x4xf32>
  %zero = arith.constant 0.0 : f32
  %h_empty = tensor.empty() : tensor<4x8xf32>
  %h_init = linalg.fill ins(%zero : f32) outs(%h_empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %h = linalg.matmul ins(%x, %w1 : tensor<4x6xf32>, tensor<6x8xf32>) outs(%h_init : tensor<4x8xf32>) -> tensor<4x8xf32>
  %a_empty = tensor.empty() : tensor<4x8xf32>
  %a = linalg.abs ins(%h : tensor<4x8xf32>) outs(%a_empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %y_empty = tensor.empty() : tensor<4x4xf32>
  %y_init = linalg.fill ins(%zero : f32) outs(%y_empty : tensor<4x4xf32>) -> tensor<4x4xf32>
  %y = linalg.matmul ins(%a, %w2 : tensor<4x8xf32>, tensor<8x4xf32>) outs(%y_init : tensor<4x4xf32>) -> tensor<4x4xf32>
  %out_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %out = shard.shard %y to %out_split annotate_for_users : tensor<4x4xf32>
  return %out : tensor<4x4xf32>
}

// -----

// Tensor-parallel, with a sharded result.
shard.grid @g(shape = 2)
func.func @f(%in: tensor<4x6xf32>, %first: tensor<6x8xf32>, %second: tensor<8x4xf32>) -> tensor<4x4xf32> {
  %x_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %x = shard.shard %in to %x_split : tensor<4x6xf32>
  %w1_split = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %w1 = shard.shard %first to %w1_split : tensor<6x8xf32>
  %w2_split = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %w2 = shard.shard %second to %w2_split : tensor<8x4xf32>
  %zero = arith.constant 0.0 : f32
  %h_empty = tensor.empty() : tensor<4x8xf32>
  %h_init = linalg.fill ins(%zero : f32) outs(%h_empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %h = linalg.matmul ins(%x, %w1 : tensor<4x6xf32>, tensor<6x8xf32>) outs(%h_init : tensor<4x8xf32>) -> tensor<4x8xf32>
  %a_empty = tensor.empty() : tensor<4x8xf32>
  %a = linalg.abs ins(%h : tensor<4x8xf32>) outs(%a_empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %y_empty = tensor.empty() : tensor<4x4xf32>
  %y_init = linalg.fill ins(%zero : f32) outs(%y_empty : tensor<4x4xf32>) -> tensor<4x4xf32>
  %y = linalg.matmul ins(%a, %w2 : tensor<4x8xf32>, tensor<8x4xf32>) outs(%y_init : tensor<4x4xf32>) -> tensor<4x4xf32>
  %out_split = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %out = shard.shard %y to %out_split annotate_for_users : tensor<4x4xf32>
  return %out : tensor<4x4xf32>
}

// -----

// Tensor-parallel, with a gathered result.
shard.grid @g(shape = 2)
func.func @f(%in: tensor<4x6xf32>, %first: tensor<6x8xf32>, %second: tensor<8x4xf32>) -> tensor<4x4xf32> {
  %x_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %x = shard.shard %in to %x_split : tensor<4x6xf32>
  %w1_split = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %w1 = shard.shard %first to %w1_split : tensor<6x8xf32>
  %w2_split = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %w2 = shard.shard %second to %w2_split : tensor<8x4xf32>
  %zero = arith.constant 0.0 : f32
  %h_empty = tensor.empty() : tensor<4x8xf32>
  %h_init = linalg.fill ins(%zero : f32) outs(%h_empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %h = linalg.matmul ins(%x, %w1 : tensor<4x6xf32>, tensor<6x8xf32>) outs(%h_init : tensor<4x8xf32>) -> tensor<4x8xf32>
  %a_empty = tensor.empty() : tensor<4x8xf32>
  %a = linalg.abs ins(%h : tensor<4x8xf32>) outs(%a_empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %y_empty = tensor.empty() : tensor<4x4xf32>
  %y_init = linalg.fill ins(%zero : f32) outs(%y_empty : tensor<4x4xf32>) -> tensor<4x4xf32>
  %y = linalg.matmul ins(%a, %w2 : tensor<4x8xf32>, tensor<8x4xf32>) outs(%y_init : tensor<4x4xf32>) -> tensor<4x4xf32>
  %out_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %out = shard.shard %y to %out_split annotate_for_users : tensor<4x4xf32>
  return %out : tensor<4x4xf32>
}

// -----

// Both at once, with a gathered result.
shard.grid @g(shape = 2x2)
func.func @f(%in: tensor<4x6xf32>, %first: tensor<6x8xf32>, %second: tensor<8x4xf32>) -> tensor<4x4xf32> {
  %x_split = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %x = shard.shard %in to %x_split : tensor<4x6xf32>
  %w1_split = shard.sharding @g split_axes = [[], [1]] : !shard.sharding
  %w1 = shard.shard %first to %w1_split : tensor<6x8xf32>
  %w2_split = shard.sharding @g split_axes = [[1]] : !shard.sharding
  %w2 = shard.shard %second to %w2_split : tensor<8x4xf32>
  %zero = arith.constant 0.0 : f32
  %h_empty = tensor.empty() : tensor<4x8xf32>
  %h_init = linalg.fill ins(%zero : f32) outs(%h_empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %h = linalg.matmul ins(%x, %w1 : tensor<4x6xf32>, tensor<6x8xf32>) outs(%h_init : tensor<4x8xf32>) -> tensor<4x8xf32>
  %a_empty = tensor.empty() : tensor<4x8xf32>
  %a = linalg.abs ins(%h : tensor<4x8xf32>) outs(%a_empty : tensor<4x8xf32>) -> tensor<4x8xf32>
  %y_empty = tensor.empty() : tensor<4x4xf32>
  %y_init = linalg.fill ins(%zero : f32) outs(%y_empty : tensor<4x4xf32>) -> tensor<4x4xf32>
  %y = linalg.matmul ins(%a, %w2 : tensor<4x8xf32>, tensor<8x4xf32>) outs(%y_init : tensor<4x4xf32>) -> tensor<4x4xf32>
  %out_split = shard.sharding @g split_axes = [[]] : !shard.sharding
  %out = shard.shard %y to %out_split annotate_for_users : tensor<4x4xf32>
  return %out : tensor<4x4xf32>
}
