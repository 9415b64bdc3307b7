// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = ?)
func.func @split(%x: tensor<4xf32>, %y: tensor<1xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %b = shard.shard %y to %s : tensor<1xf32>
  // expected-error @+1 {{broadcasts dimension 0 of operand #1, which is split along [0] of @g [lower-partition-broadcast]}}
  %0 = tosa.add %a, %b : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
  %r = shard.shard %0 to %s : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @replicated
// CHECK: tosa.mul {{.*}} : (tensor<2x4xf32>, tensor<1x4xf32>, tensor<1xi8>) -> tensor<2x4xf32>
func.func @replicated(%x: tensor<4x4xf32>, %y: tensor<1x4xf32>, %z: tensor<1xi8>) -> tensor<4x4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4x4xf32>
  %b = shard.shard %y to %whole annotate_for_users : tensor<1x4xf32>
  %shift = shard.shard %z to %whole annotate_for_users : tensor<1xi8>
  %0 = tosa.mul %a, %b, %shift : (tensor<4x4xf32>, tensor<1x4xf32>, tensor<1xi8>) -> tensor<4x4xf32>
  %r = shard.shard %0 to %s : tensor<4x4xf32>
  %r_use = shard.shard %r to %s annotate_for_users : tensor<4x4xf32>
  return %r_use : tensor<4x4xf32>
}
