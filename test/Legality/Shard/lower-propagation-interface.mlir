// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-legality=for=sharding-propagation | FileCheck %s
// RUN: not harden-opt %s --split-input-file --pass-pipeline='builtin.module(func.func(sharding-propagation))' 2>&1 | FileCheck %s --check-prefix=NOTE

// NOTE: error: 'arith.addf' op sharding interface is not implemented.
// NOTE: note: 'arith.addf' op does not implement ShardingInterface
shard.grid @g(shape = 2)
func.func @all_at_once(%t: tensor<4xf32>, %x: tensor<4xf32>, %k: f32) -> (tensor<4xf32>, f32) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %annotated = shard.shard %t to %s : tensor<4xf32>
  // expected-error @+1 {{does not implement ShardingInterface [lower-propagation-interface]}}
  %0 = tosa.sin %x : (tensor<4xf32>) -> tensor<4xf32>
  // expected-error @+1 {{does not implement ShardingInterface [lower-propagation-interface]}}
  %1 = arith.addf %k, %k : f32
  return %0, %1 : tensor<4xf32>, f32
}

// -----

// CHECK-LABEL: @constant_and_body
func.func @constant_and_body(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = linalg.add ins(%x, %0 : tensor<4xf32>, tensor<4xf32>) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
