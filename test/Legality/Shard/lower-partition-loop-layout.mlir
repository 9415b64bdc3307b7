// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2x2)
func.func @other_axis(%x: tensor<4xf32>, %y: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[1]] : !shard.sharding
  %halos = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %b = shard.shard %y to %t : tensor<4xf32>
  // expected-error @+1 {{dimension 0 of operand #1 is split along [1] of @g, but dimension 0 of operand #0, on the same loop, is split along [0] of @g [lower-partition-loop-layout]}}
  %0 = tosa.add %a, %b : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %p = shard.shard %0 to %s : tensor<4xf32>
  // expected-error @+1 {{dimension 0 of result #0 is split along [0] of @g with halos [1, 1], but dimension 0 of operand #0, on the same loop, is split along [0] of @g [lower-partition-loop-layout]}}
  %1 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  %q = shard.shard %1 to %halos : tensor<4xf32>
  return %p, %q : tensor<4xf32>, tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @one_axis_for_two_loops(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %b = shard.shard %y to %s : tensor<4xf32>
  // expected-error @+1 {{dimension 0 of operand #1 is split along [0] of @g, but dimension 0 of operand #0, on another loop, is split along [0] of @g [lower-partition-loop-layout]}}
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    %sum = arith.addf %in, %out : f32
    linalg.yield %sum : f32
  } -> tensor<4xf32>
  %r = shard.shard %0 to %s : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @unranked(%x: tensor<4xf32>) -> tensor<*xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  // expected-error @+1 {{result #0 is unranked, so it cannot be split like the other tensors [lower-partition-loop-layout]}}
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

shard.grid @g(shape = 2x2)
// CHECK-LABEL: @transposed
// CHECK: linalg.transpose ins(%arg0 : tensor<2x4xf32>) outs(%arg1 : tensor<4x2xf32>)
func.func @transposed(%x: tensor<4x8xf32>, %y: tensor<8x4xf32>) -> tensor<8x4xf32> {
  %s = shard.sharding @g split_axes = [[0], [1]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[1], [0]] : !shard.sharding
  %even = shard.sharding @g split_axes = [[1], [0]] sharded_dims_offsets = [0, 4, 8, 0, 2, 4] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4x8xf32>
  %b = shard.shard %y to %t annotate_for_users : tensor<8x4xf32>
  %0 = linalg.transpose ins(%a : tensor<4x8xf32>) outs(%b : tensor<8x4xf32>) permutation = [1, 0]
  %r = shard.shard %0 to %even : tensor<8x4xf32>
  %r_use = shard.shard %r to %even annotate_for_users : tensor<8x4xf32>
  return %r_use : tensor<8x4xf32>
}
