// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @unused(%x: tensor<4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  // expected-error @+1 {{result #0 is unused, so it has no annotation [lower-partition-result-annotation]}}
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  // expected-error @+1 {{result #0 is unused, so it has no annotation [lower-partition-result-annotation]}}
  %1 = tensor.empty() : tensor<4xf32>
  return
}

// -----

shard.grid @g(shape = 2)
func.func @two_annotations(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  // expected-error @+1 {{result #0 has 2 uses, but its annotation must be the only one [lower-partition-result-annotation]}}
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  %p = shard.shard %0 to %s : tensor<4xf32>
  %q = shard.shard %0 to %s : tensor<4xf32>
  return %p, %q : tensor<4xf32>, tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @rank0_constant(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<f32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  // expected-error @+1 {{result #0 has no sharding annotation [lower-partition-result-annotation]}}
  %0 = arith.constant dense<1.0> : tensor<f32>
  return %a, %0 : tensor<4xf32>, tensor<f32>
}

// -----

// Only in MLIR 22: later releases need more annotations.
shard.grid @g(shape = 2)
// An op that is copied as it is needs no annotation to size its result.
// CHECK-LABEL: @copied
// CHECK: %[[SIN:.*]] = tosa.sin
// CHECK: return %[[SIN]], %[[SIN]]
func.func @copied(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %s = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %0 = tosa.sin %a : (tensor<4xf32>) -> tensor<4xf32>
  %unused = tosa.cos %a : (tensor<4xf32>) -> tensor<4xf32>
  %p = shard.shard %0 to %s : tensor<4xf32>
  %q = shard.shard %0 to %s : tensor<4xf32>
  return %p, %q : tensor<4xf32>, tensor<4xf32>
}
