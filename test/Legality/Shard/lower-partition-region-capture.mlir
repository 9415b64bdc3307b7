// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @split(%x: tensor<4xf32>, %i: index) -> f32 {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  scf.execute_region {
    // expected-error @+1 {{is in a nested region, which is not partitioned, but operand #0 is split [lower-partition-region-capture]}}
    %1 = tensor.extract %x[%i] : tensor<4xf32>
    scf.yield
  }
  %a = shard.shard %x to %s : tensor<4xf32>
  %0 = scf.execute_region -> f32 {
    // expected-error @+1 {{is in a nested region, which is not partitioned, but operand #0 is split [lower-partition-region-capture]}}
    %1 = tensor.extract %a[%i] : tensor<4xf32>
    scf.yield %1 : f32
  }
  return %0 : f32
}

// -----

// Only in MLIR 22: later releases need more annotations.
shard.grid @g(shape = 2)
// CHECK-LABEL: @replicated
// CHECK: tensor.extract %{{.*}} : tensor<4xf32>
func.func @replicated(%x: tensor<4xf32>, %i: index) -> f32 {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %b = shard.shard %a to %whole annotate_for_users : tensor<4xf32>
  %0 = scf.execute_region -> f32 {
    %1 = tensor.extract %b[%i] : tensor<4xf32>
    scf.yield %1 : f32
  }
  return %0 : f32
}
