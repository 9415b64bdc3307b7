// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @argument(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  // expected-error @+1 {{operand #0 has no sharding annotation [lower-partition-operand-annotation]}}
  %0 = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
  %r = shard.shard %0 to %s : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @returned(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %0 = tosa.sin %a : (tensor<4xf32>) -> tensor<4xf32>
  // expected-error @+1 {{operand #0 has no sharding annotation [lower-partition-operand-annotation]}}
  return %0 : tensor<4xf32>
}

// -----

// Only in MLIR 22: later releases need more annotations.
shard.grid @g(shape = 2)
// CHECK-LABEL: @rank0
// CHECK: tosa.abs %arg1
func.func @rank0(%x: tensor<4xf32>, %y: tensor<f32>) -> (tensor<4xf32>, tensor<f32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %0 = tosa.abs %y : (tensor<f32>) -> tensor<f32>
  return %a, %0 : tensor<4xf32>, tensor<f32>
}
