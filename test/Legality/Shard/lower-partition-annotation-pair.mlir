// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-legality=for=shard-partition
// RUN: harden-opt %s --split-input-file --harden-repair=all --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s
// UNSUPPORTED: mlir-22

// CHECK-COUNT-3: tosa.abs %arg0 : (tensor<2xf32>) -> tensor<2xf32>

shard.grid @g(shape = 2)
func.func @no_use(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4xf32>
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  %r = shard.shard %0 to %s : tensor<4xf32>
  // expected-error @+1 {{operand #0 has no annotation for its users [lower-partition-annotation-pair]}}
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @no_definition(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4xf32>
  // expected-error @+1 {{result #0 has no annotation for its definition [lower-partition-annotation-pair]}}
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  %u = shard.shard %0 to %s annotate_for_users : tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @both(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4xf32>
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  %r = shard.shard %0 to %s : tensor<4xf32>
  %u = shard.shard %r to %s annotate_for_users : tensor<4xf32>
  return %u : tensor<4xf32>
}
