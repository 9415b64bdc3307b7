// RUN: not harden-opt %s --split-input-file --pass-pipeline='builtin.module(func.func(shard-partition))' 2>&1 | FileCheck %s --check-prefix=BEFORE
// RUN: harden-opt %s --split-input-file --pass-pipeline='builtin.module(inline,func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func private @callee(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4xf32>
  return %a : tensor<4xf32>
}

// BEFORE: [lower-partition-call]
// BEFORE: note: run 'inline' first
// CHECK-LABEL: @caller
// CHECK-NEXT: return %arg0 : tensor<2xf32>
func.func @caller(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = call @callee(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// BEFORE: [lower-sharding-definition]
// BEFORE: note: {{.*}}'inline' brings the caller's definition here
func.func private @annotate(%x: tensor<4xf32>, %s: !shard.sharding) -> tensor<4xf32> {
  %a = shard.shard %x to %s annotate_for_users : tensor<4xf32>
  return %a : tensor<4xf32>
}

// CHECK-LABEL: @passes_a_sharding
// CHECK-NEXT: return %arg0 : tensor<2xf32>
func.func @passes_a_sharding(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %0 = call @annotate(%x, %s) : (tensor<4xf32>, !shard.sharding) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
