// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))'
// RUN: harden-opt %s --split-input-file --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s
// RUN: not harden-opt %s --split-input-file --harden-rules=-lower-partition-matmul --pass-pipeline='builtin.module(func.func(shard-partition))' 2>/dev/null | FileCheck %s --check-prefix=STOCK

// CHECK-LABEL: @reduced
// CHECK-NEXT: %[[PART:.*]] = tosa.matmul {{.*}} (tensor<2x4x3xf32>, tensor<2x3x2xf32>,
// CHECK-NEXT: shard.all_reduce %[[PART]] on @g grid_axes = [0] :
// STOCK: tosa.matmul
// STOCK-NOT: shard.all_reduce
shard.grid @g(shape = 2)
func.func @reduced(%x: tensor<2x4x6xf32>, %y: tensor<2x6x2xf32>, %z: tensor<1xf32>) -> tensor<2x4x2xf32> {
  %s = shard.sharding @g split_axes = [[], [], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %u = shard.sharding @g split_axes = [[]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<2x4x6xf32>
  %b = shard.shard %y to %t annotate_for_users : tensor<2x6x2xf32>
  %zero = shard.shard %z to %whole annotate_for_users : tensor<1xf32>
  // expected-error @+1 {{reduces over a dimension that is split along [0] of @g [lower-partition-matmul]}}
  %0 = tosa.matmul %a, %b, %zero, %zero : (tensor<2x4x6xf32>, tensor<2x6x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x4x2xf32>
  %r = shard.shard %0 to %u : tensor<2x4x2xf32>
  %r_use = shard.shard %r to %u annotate_for_users : tensor<2x4x2xf32>
  return %r_use : tensor<2x4x2xf32>
}

// -----

// CHECK-LABEL: @rows
// CHECK-NEXT: tosa.matmul {{.*}} -> tensor<2x2x2xf32>
// CHECK-NEXT: return
shard.grid @g(shape = 2)
func.func @rows(%x: tensor<2x4x6xf32>, %y: tensor<2x6x2xf32>, %z: tensor<1xf32>) -> tensor<2x4x2xf32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %u = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<2x4x6xf32>
  %b = shard.shard %y to %t annotate_for_users : tensor<2x6x2xf32>
  %zero = shard.shard %z to %whole annotate_for_users : tensor<1xf32>
  // expected-error @+1 {{has a result whose shards are of type 'tensor<2x2x2xf32>' [lower-partition-matmul]}}
  %0 = tosa.matmul %a, %b, %zero, %zero : (tensor<2x4x6xf32>, tensor<2x6x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x4x2xf32>
  %r = shard.shard %0 to %u : tensor<2x4x2xf32>
  %r_use = shard.shard %r to %u annotate_for_users : tensor<2x4x2xf32>
  return %r_use : tensor<2x4x2xf32>
}

// -----

// CHECK-LABEL: @dynamic_batch
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: return
shard.grid @g(shape = 2)
func.func @dynamic_batch(%x: tensor<?x4x4xf32>, %y: tensor<?x4x4xf32>, %z: tensor<1xf32>) -> tensor<?x4x4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %u = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<?x4x4xf32>
  %b = shard.shard %y to %t annotate_for_users : tensor<?x4x4xf32>
  %zero = shard.shard %z to %whole annotate_for_users : tensor<1xf32>
  %0 = tosa.matmul %a, %b, %zero, %zero : (tensor<?x4x4xf32>, tensor<?x4x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x4x4xf32>
  %r = shard.shard %0 to %u : tensor<?x4x4xf32>
  %r_use = shard.shard %r to %u annotate_for_users : tensor<?x4x4xf32>
  return %r_use : tensor<?x4x4xf32>
}
