// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @split_loop(%x: tensor<4x6xindex>, %y: tensor<4xindex>) -> tensor<4xindex> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xindex>
  %b = shard.shard %y to %t : tensor<4xindex>
  // expected-error @+1 {{reads its position in loop 1, which is split along [0] of @g [lower-partition-linalg-index]}}
  %0 = linalg.reduce ins(%a : tensor<4x6xindex>) outs(%b : tensor<4xindex>) dimensions = [1]
      (%in: index, %acc: index) {
    %i = linalg.index 1 : index
    %1 = arith.addi %i, %acc : index
    linalg.yield %1 : index
  }
  %r = shard.shard %0 to %t : tensor<4xindex>
  return %r : tensor<4xindex>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @whole_loop
// CHECK: linalg.index 0
func.func @whole_loop(%x: tensor<4x6xindex>, %y: tensor<4xindex>) -> tensor<4xindex> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4x6xindex>
  %b = shard.shard %y to %t annotate_for_users : tensor<4xindex>
  %0 = linalg.reduce ins(%a : tensor<4x6xindex>) outs(%b : tensor<4xindex>) dimensions = [1]
      (%in: index, %acc: index) {
    %i = linalg.index 0 : index
    %1 = arith.addi %i, %acc : index
    linalg.yield %1 : index
  }
  %r = shard.shard %0 to %t : tensor<4xindex>
  %r_use = shard.shard %r to %t annotate_for_users : tensor<4xindex>
  return %r_use : tensor<4xindex>
}
