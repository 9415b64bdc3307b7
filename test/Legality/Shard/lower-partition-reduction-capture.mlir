// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @reduction_loop(%x: tensor<4x6xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xf32>
  %b = shard.shard %y to %t : tensor<4xf32>
  %two = arith.constant 2.0 : f32
  // expected-error @+1 {{splits a reduction whose body uses a value from outside [lower-partition-reduction-capture]}}
  %0 = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%b : tensor<4xf32>) dimensions = [1]
      (%in: f32, %acc: f32) {
    %1 = arith.mulf %in, %two : f32
    %2 = arith.addf %1, %acc : f32
    linalg.yield %2 : f32
  }
  %r = shard.shard %0 to %t : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @parallel_loop
// CHECK: arith.mulf
func.func @parallel_loop(%x: tensor<4x6xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4x6xf32>
  %b = shard.shard %y to %t annotate_for_users : tensor<4xf32>
  %two = arith.constant 2.0 : f32
  %0 = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%b : tensor<4xf32>) dimensions = [1]
      (%in: f32, %acc: f32) {
    %1 = arith.mulf %in, %two : f32
    %2 = arith.addf %1, %acc : f32
    linalg.yield %2 : f32
  }
  %r = shard.shard %0 to %t : tensor<4xf32>
  %r_use = shard.shard %r to %t annotate_for_users : tensor<4xf32>
  return %r_use : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @defined_inside
// CHECK: shard.all_reduce
func.func @defined_inside(%x: tensor<4x6xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4x6xf32>
  %b = shard.shard %y to %t annotate_for_users : tensor<4xf32>
  %0 = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%b : tensor<4xf32>) dimensions = [1]
      (%in: f32, %acc: f32) {
    %two = arith.constant 2.0 : f32
    %1 = arith.mulf %in, %two : f32
    %2 = arith.addf %1, %acc : f32
    linalg.yield %2 : f32
  }
  %r = shard.shard %0 to %t : tensor<4xf32>
  %r_use = shard.shard %r to %t annotate_for_users : tensor<4xf32>
  return %r_use : tensor<4xf32>
}
