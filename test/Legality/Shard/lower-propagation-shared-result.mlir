// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(sharding-propagation))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @used_before_its_annotation(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  // expected-error @+1 {{has a result that is both annotated and used directly [lower-propagation-shared-result]}}
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  %1 = tosa.exp %0 : (tensor<4xf32>) -> tensor<4xf32>
  %r = shard.shard %0 to %s : tensor<4xf32>
  return %r, %1 : tensor<4xf32>, tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @used_after_its_annotation
// CHECK: tosa.exp %sharding_annotated
func.func @used_after_its_annotation(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  %r = shard.shard %0 to %s : tensor<4xf32>
  %1 = tosa.exp %0 : (tensor<4xf32>) -> tensor<4xf32>
  return %r, %1 : tensor<4xf32>, tensor<4xf32>
}
