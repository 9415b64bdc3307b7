// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @not_splat() -> (tensor<2xf32>, vector<2xf32>) {
  %s = shard.sharding @g split_axes = [[]] : !shard.sharding
  // expected-error @+1 {{is a dense constant that is not a splat [lower-partition-splat-constant]}}
  %0 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  // expected-error @+1 {{is a dense constant of type 'vector<2xf32>', which cannot be annotated [lower-partition-splat-constant]}}
  %1 = arith.constant dense<1.0> : vector<2xf32>
  %a = shard.shard %0 to %s : tensor<2xf32>
  return %a, %1 : tensor<2xf32>, vector<2xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @splat_and_resource
// CHECK: dense<1.000000e+00> : tensor<1xf32>
// CHECK: dense_resource<weights> : tensor<2xf32>
func.func @splat_and_resource() -> (tensor<2xf32>, tensor<2xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %0 = arith.constant dense<1.0> : tensor<2xf32>
  %1 = arith.constant dense_resource<weights> : tensor<2xf32>
  %a = shard.shard %0 to %s : tensor<2xf32>
  %a_use = shard.shard %a to %s annotate_for_users : tensor<2xf32>
  %b = shard.shard %1 to %whole : tensor<2xf32>
  %b_use = shard.shard %b to %whole annotate_for_users : tensor<2xf32>
  return %a_use, %b_use : tensor<2xf32>, tensor<2xf32>
}
