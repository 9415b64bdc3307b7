// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = ?)
func.func @constant() -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  // expected-error @+1 {{would have to create a shard of dynamic type 'tensor<?xf32>' [lower-partition-static-shard]}}
  %0 = arith.constant dense<1.0> : tensor<4xf32>
  %a = shard.shard %0 to %s : tensor<4xf32>
  return %a : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @splat(%k: f32) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 1, 4] : !shard.sharding
  // expected-error @+1 {{would have to create a shard of dynamic type 'tensor<?xf32>' [lower-partition-static-shard]}}
  %0 = tensor.splat %k : tensor<4xf32>
  %a = shard.shard %0 to %s : tensor<4xf32>
  return %a : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @filled
// CHECK: tensor.splat %arg0 : tensor<2xf32>
// CHECK: linalg.fill {{.*}} -> tensor<?xf32>
func.func @filled(%k: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %even = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 2, 4] : !shard.sharding
  %uneven = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 1, 4] : !shard.sharding
  %0 = tensor.splat %k : tensor<4xf32>
  %a = shard.shard %0 to %even : tensor<4xf32>
  %a_use = shard.shard %a to %even annotate_for_users : tensor<4xf32>
  %1 = tensor.empty() : tensor<4xf32>
  %b = shard.shard %1 to %uneven : tensor<4xf32>
  %b_use = shard.shard %b to %uneven annotate_for_users : tensor<4xf32>
  %2 = linalg.fill ins(%k : f32) outs(%b_use : tensor<4xf32>) -> tensor<4xf32>
  %c = shard.shard %2 to %uneven : tensor<4xf32>
  %c_use = shard.shard %c to %uneven annotate_for_users : tensor<4xf32>
  return %a_use, %c_use : tensor<4xf32>, tensor<4xf32>
}
