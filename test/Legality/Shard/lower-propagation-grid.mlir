// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(sharding-propagation))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @rank0(%x: tensor<f32>) -> tensor<f32> {
  %s = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<f32>
  // expected-error @+1 {{has annotations only on operands that none of its loops runs over [lower-propagation-grid]}}
  %0 = tosa.abs %a : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

shard.grid @g(shape = 2)
func.func @zero_point(%x: tensor<4xf32>, %z: tensor<1xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[]] : !shard.sharding
  %zp = shard.shard %z to %s : tensor<1xf32>
  // expected-error @+1 {{has annotations only on operands that none of its loops runs over [lower-propagation-grid]}}
  %0 = tosa.negate %x, %zp, %zp : (tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @result_annotated
// CHECK: shard.shard %arg0 to %{{.*}} annotate_for_users
func.func @result_annotated(%x: tensor<4xf32>, %z: tensor<1xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[]] : !shard.sharding
  %zp = shard.shard %z to %s : tensor<1xf32>
  %0 = tosa.negate %x, %zp, %zp : (tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4xf32>
  %r = shard.shard %0 to %s : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @data_annotated
// CHECK{LITERAL}: split_axes = [[0]]
// CHECK: tosa.negate
// CHECK-NEXT{LITERAL}: split_axes = [[0]]
func.func @data_annotated(%x: tensor<4xf32>, %z: tensor<1xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %zp = shard.shard %z to %whole : tensor<1xf32>
  %0 = tosa.negate %a, %zp, %zp : (tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
