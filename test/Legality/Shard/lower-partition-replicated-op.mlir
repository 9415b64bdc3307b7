// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @operand(%x: tensor<4xf32>) -> index {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %c0 = arith.constant 0 : index
  // expected-error @+1 {{cannot be partitioned, but dimension 0 of operand #0 is split along [0] of @g [lower-partition-replicated-op]}}
  %0 = tensor.dim %a, %c0 : tensor<4xf32>
  return %0 : index
}

// -----

shard.grid @g(shape = 2)
func.func @result() -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  // expected-error @+1 {{cannot be partitioned, but dimension 0 of result #0 is split along [0] of @g [lower-partition-replicated-op]}}
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<4xf32>}> : () -> tensor<4xf32>
  %a = shard.shard %0 to %s : tensor<4xf32>
  return %a : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @static_pointwise(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  // expected-error @+1 {{cannot be partitioned, but dimension 0 of operand #0 is split along [0] of @g [lower-partition-replicated-op]}}
  %0 = arith.addf %a, %a : tensor<4xf32>
  %r = shard.shard %0 to %s : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @gathered_first
// CHECK: shard.all_gather
// CHECK: tensor.collapse_shape {{.*}} into tensor<8xf32>
// CHECK: shard.all_slice
func.func @gathered_first(%x: tensor<4x2xf32>) -> tensor<8xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x2xf32>
  %b = shard.shard %a to %whole annotate_for_users : tensor<4x2xf32>
  %0 = tensor.collapse_shape %b [[0, 1]] : tensor<4x2xf32> into tensor<8xf32>
  %c = shard.shard %0 to %whole : tensor<8xf32>
  %d = shard.shard %c to %s annotate_for_users : tensor<8xf32>
  return %d : tensor<8xf32>
}

// -----

// Only in MLIR 22: later releases need more annotations.
shard.grid @g(shape = 2)
// A copy of these ops is right on a shard too.
// CHECK-LABEL: @right_on_a_shard
// CHECK: tensor.dim %arg0
// CHECK: arith.addf %arg0, %arg0
// CHECK: bufferization.dealloc_tensor %arg0
func.func @right_on_a_shard(%x: tensor<?x4x4xf32>) -> (index, tensor<?x4x4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<?x4x4xf32>
  %c1 = arith.constant 1 : index
  %0 = tensor.dim %a, %c1 : tensor<?x4x4xf32>
  %1 = arith.addf %a, %a : tensor<?x4x4xf32>
  %b = shard.shard %1 to %s : tensor<?x4x4xf32>
  bufferization.dealloc_tensor %a : tensor<?x4x4xf32>
  return %0, %b : index, tensor<?x4x4xf32>
}
