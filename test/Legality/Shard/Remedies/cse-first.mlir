// RUN: not harden-opt %s --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' 2>&1 | FileCheck %s --check-prefix=BEFORE
// RUN: harden-opt %s --pass-pipeline='builtin.module(func.func(cse,shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
// BEFORE: [lower-partition-result-annotation]
// BEFORE: note: run 'cse' first
// CHECK-LABEL: @dead_op
// CHECK-NEXT: return %arg0 : tensor<2xf32>
func.func @dead_op(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4xf32>
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  return %a : tensor<4xf32>
}
