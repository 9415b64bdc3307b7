// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(sharding-propagation))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @types(%t: tensor<4xf32>, %x: tensor<*xf32>, %m: memref<4xf32>) -> tensor<*xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %annotated = shard.shard %t to %s : tensor<4xf32>
  // expected-error @+1 {{works on 'tensor<*xf32>', which is not a ranked tensor, an integer or a float [lower-propagation-indexing]}}
  %0 = tosa.abs %x : (tensor<*xf32>) -> tensor<*xf32>
  // expected-error @+1 {{works on 'memref<4xf32>', which is not a ranked tensor, an integer or a float [lower-propagation-indexing]}}
  linalg.copy ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  return %0 : tensor<*xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @window(%x: tensor<6xf32>, %y: tensor<3xf32>, %z: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<6xf32>
  %0 = tosa.abs %a : (tensor<6xf32>) -> tensor<6xf32>
  // expected-error @+1 {{has indexing maps that propagation cannot follow: the operand 0 has multiple loop indices in a dimension, but none of them could be found in the exactly specified annotation of op results or operands [lower-propagation-indexing]}}
  %1 = linalg.conv_1d ins(%0, %y : tensor<6xf32>, tensor<3xf32>) outs(%z : tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @result_annotated
// CHECK: linalg.conv_1d ins(%sharding_annotated
func.func @result_annotated(%x: tensor<6xf32>, %y: tensor<3xf32>, %z: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %0 = linalg.conv_1d ins(%x, %y : tensor<6xf32>, tensor<3xf32>) outs(%z : tensor<4xf32>) -> tensor<4xf32>
  %r = shard.shard %0 to %s : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// Where the pass fails with an error of its own, that stays.
shard.grid @g(shape = 2)
func.func @fails_anyway(%t: tensor<4xf32>, %x: tensor<*xf32>) -> tensor<*xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %annotated = shard.shard %t to %s : tensor<4xf32>
  // expected-error @+1 {{sharding interface is not implemented}}
  %0 = tosa.sin %x : (tensor<*xf32>) -> tensor<*xf32>
  // expected-error @+1 {{invalid sharding interface implementation}}
  %1 = tosa.abs %0 : (tensor<*xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
