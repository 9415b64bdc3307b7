// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
// expected-error @+1 {{argument #1 is unused, so it has no annotation [lower-partition-argument-annotation]}}
func.func @unused(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  return %a : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// expected-error @+1 {{argument #1 is used without an annotation [lower-partition-argument-annotation]}}
func.func @used_in_region(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  scf.execute_region {
    %0 = tosa.abs %y : (tensor<4xf32>) -> tensor<4xf32>
    scf.yield
  }
  return %a : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @unused_but_annotated
// CHECK-SAME: tensor<2xf32>, %{{.*}}: tensor<f32>, %{{.*}}: f32)
func.func @unused_but_annotated(%x: tensor<4xf32>, %rank0: tensor<f32>, %scalar: f32) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  return
}

// -----

// CHECK-LABEL: @no_annotations(%{{.*}}: tensor<4xf32>)
func.func @no_annotations(%x: tensor<4xf32>) {
  return
}
