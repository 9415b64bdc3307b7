// RUN: not harden-opt %s --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' 2>&1 | FileCheck %s --check-prefix=BEFORE
// RUN: harden-opt %s --pass-pipeline='builtin.module(func.func(sharding-propagation,shard-partition))' | FileCheck %s
// RUN: harden-opt %s --harden-legality=for=sharding-propagation,shard-partition

shard.grid @g(shape = 2)
// BEFORE: [lower-partition-operand-annotation]
// BEFORE: note: run 'sharding-propagation' first
// CHECK-LABEL: @missing
// CHECK: tosa.exp {{.*}} -> tensor<2xf32>
func.func @missing(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %0 = tosa.add %a, %y : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %b = shard.shard %0 to %s : tensor<4xf32>
  %1 = tosa.exp %b : (tensor<4xf32>) -> tensor<4xf32>
  %r = shard.shard %1 to %s annotate_for_users : tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @disagreeing
// CHECK: tosa.add {{.*}} -> tensor<{{2x4|4x2}}xf32>
func.func @disagreeing(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %columns = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4x4xf32>
  %b = shard.shard %y to %columns : tensor<4x4xf32>
  %0 = tosa.add %a, %b : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
  %r = shard.shard %0 to %rows : tensor<4x4xf32>
  %u = shard.shard %r to %rows annotate_for_users : tensor<4x4xf32>
  return %u : tensor<4x4xf32>
}
