// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @two_sums(%x: tensor<4xf32>, %y: tensor<f32>, %z: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  // expected-error @+1 {{splits a reduction that has 2 results [lower-partition-reduction-init]}}
  %0:2 = linalg.reduce ins(%a, %a : tensor<4xf32>, tensor<4xf32>) outs(%y, %z : tensor<f32>, tensor<f32>) dimensions = [0]
      (%in0: f32, %in1: f32, %acc0: f32, %acc1: f32) {
    %1 = arith.addf %in0, %acc0 : f32
    %2 = arith.addf %in1, %acc1 : f32
    linalg.yield %1, %2 : f32, f32
  }
  %p = shard.shard %0#0 to %t : tensor<f32>
  %q = shard.shard %0#1 to %t : tensor<f32>
  return %p, %q : tensor<f32>, tensor<f32>
}

// -----

shard.grid @g(shape = 2)
func.func @init_is_input(%x: tensor<4x6xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xf32>
  %b = shard.shard %y to %t : tensor<4xf32>
  // expected-error @+1 {{splits a reduction whose initial value is also operand #1 [lower-partition-reduction-init]}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4x6xf32>, tensor<4xf32>) outs(%b : tensor<4xf32>) {
  ^bb0(%in: f32, %scale: f32, %acc: f32):
    %1 = arith.mulf %in, %scale : f32
    %2 = arith.addf %1, %acc : f32
    linalg.yield %2 : f32
  } -> tensor<4xf32>
  %r = shard.shard %0 to %t : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// Only without assertions, which abort on this.
shard.grid @g(shape = 2)
// CHECK-LABEL: @two_maxima
// CHECK-COUNT-2: shard.all_reduce {{.*}} reduction = max
func.func @two_maxima(%x: tensor<4xf32>, %y: tensor<f32>, %z: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %0:2 = linalg.reduce ins(%a, %a : tensor<4xf32>, tensor<4xf32>) outs(%y, %z : tensor<f32>, tensor<f32>) dimensions = [0]
      (%in0: f32, %in1: f32, %acc0: f32, %acc1: f32) {
    %1 = arith.maximumf %in0, %acc0 : f32
    %2 = arith.maximumf %in1, %acc1 : f32
    linalg.yield %1, %2 : f32, f32
  }
  %p = shard.shard %0#0 to %t : tensor<f32>
  %q = shard.shard %0#1 to %t : tensor<f32>
  return %p, %q : tensor<f32>, tensor<f32>
}
