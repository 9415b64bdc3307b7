// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(sharding-propagation))'
// RUN: harden-opt %s --split-input-file --pass-pipeline='builtin.module(func.func(sharding-propagation))' | mlir-opt --split-input-file | FileCheck %s

shard.grid @g(shape = 2)
// CHECK-LABEL: @sum
// CHECK: linalg.reduce
// CHECK-NEXT{LITERAL}: split_axes = [[]]
// expected-error @+1 {{would get split_axes = [] for a tensor of rank 0 [lower-propagation-rank-zero]}}
func.func @sum(%x: tensor<4xf32>, %y: tensor<f32>) -> tensor<f32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xf32>
  %0 = linalg.reduce { arith.addf } ins(%a : tensor<4xf32>) outs(%y : tensor<f32>) dimensions = [0]
  return %0 : tensor<f32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @not_reached
// CHECK: tosa.abs %arg1
func.func @not_reached(%x: tensor<4xf32>, %y: tensor<f32>) -> tensor<f32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xf32>
  %0 = tosa.abs %y : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
