// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @and(%x: tensor<4x6xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xi32>
  %b = shard.shard %y to %t : tensor<4xi32>
  // expected-error @+1 {{splits reduction loop 1, but 'arith.andi' on 'i32' cannot be combined across devices [lower-partition-reduction-combiner]}}
  %0 = linalg.reduce ins(%a : tensor<4x6xi32>) outs(%b : tensor<4xi32>) dimensions = [1]
      (%in: i32, %acc: i32) {
    %1 = arith.andi %in, %acc : i32
    linalg.yield %1 : i32
  }
  %r = shard.shard %0 to %t : tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----

shard.grid @g(shape = 2)
func.func @unsigned(%x: tensor<4x6xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xi32>
  %b = shard.shard %y to %t : tensor<4xi32>
  // expected-error @+1 {{splits reduction loop 1, but 'arith.maxui' on 'i32' cannot be combined across devices [lower-partition-reduction-combiner]}}
  %0 = linalg.reduce ins(%a : tensor<4x6xi32>) outs(%b : tensor<4xi32>) dimensions = [1]
      (%in: i32, %acc: i32) {
    %1 = arith.maxui %in, %acc : i32
    linalg.yield %1 : i32
  }
  %r = shard.shard %0 to %t : tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----

shard.grid @g(shape = 2)
func.func @generic(%x: tensor<4x6xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xf32>
  %b = shard.shard %y to %t : tensor<4xf32>
  // expected-error @+1 {{splits reduction loop 1, but 'arith.maxnumf' on 'f32' cannot be combined across devices [lower-partition-reduction-combiner]}}
  %0 = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%b : tensor<4xf32>) dimensions = [1]
      (%in: f32, %acc: f32) {
    %1 = arith.maxnumf %in, %acc : f32
    linalg.yield %1 : f32
  }
  %r = shard.shard %0 to %t : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @no_neutral_value(%x: tensor<4x6xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xf32>
  %b = shard.shard %y to %t : tensor<4xf32>
  // expected-error @+1 {{splits reduction loop 1, but 'arith.subf' on 'f32' cannot be combined across devices [lower-partition-reduction-combiner]}}
  %0 = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%b : tensor<4xf32>) dimensions = [1]
      (%in: f32, %acc: f32) {
    %1 = arith.subf %in, %acc : f32
    linalg.yield %1 : f32
  }
  %r = shard.shard %0 to %t : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @index(%x: tensor<4x6xindex>, %y: tensor<4xindex>) -> tensor<4xindex> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xindex>
  %b = shard.shard %y to %t : tensor<4xindex>
  // expected-error @+1 {{splits reduction loop 1, but 'arith.maxsi' on 'index' cannot be combined across devices [lower-partition-reduction-combiner]}}
  %0 = linalg.reduce ins(%a : tensor<4x6xindex>) outs(%b : tensor<4xindex>) dimensions = [1]
      (%in: index, %acc: index) {
    %1 = arith.maxsi %in, %acc : index
    linalg.yield %1 : index
  }
  %r = shard.shard %0 to %t : tensor<4xindex>
  return %r : tensor<4xindex>
}

// -----

shard.grid @g(shape = 2)
func.func @no_infinity(%x: tensor<4x6xf8E4M3FN>, %y: tensor<4xf8E4M3FN>) -> tensor<4xf8E4M3FN> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xf8E4M3FN>
  %b = shard.shard %y to %t : tensor<4xf8E4M3FN>
  // expected-error @+1 {{splits reduction loop 1, but 'arith.maximumf' on 'f8E4M3FN' cannot be combined across devices [lower-partition-reduction-combiner]}}
  %0 = linalg.reduce ins(%a : tensor<4x6xf8E4M3FN>) outs(%b : tensor<4xf8E4M3FN>) dimensions = [1]
      (%in: f8E4M3FN, %acc: f8E4M3FN) {
    %1 = arith.maximumf %in, %acc : f8E4M3FN
    linalg.yield %1 : f8E4M3FN
  }
  %r = shard.shard %0 to %t : tensor<4xf8E4M3FN>
  return %r : tensor<4xf8E4M3FN>
}

// -----

shard.grid @g(shape = 2)
func.func @no_combiner(%x: tensor<4x6xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x6xf32>
  %b = shard.shard %y to %t : tensor<4xf32>
  // expected-error @+1 {{splits reduction loop 1, but does not accumulate with a single op [lower-partition-reduction-combiner]}}
  %0 = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%b : tensor<4xf32>) dimensions = [1]
      (%in: f32, %acc: f32) {
    linalg.yield %in : f32
  }
  %r = shard.shard %0 to %t : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @or
// CHECK: shard.all_reduce {{.*}} reduction = bitwise_or
func.func @or(%x: tensor<4x6xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4x6xi32>
  %b = shard.shard %y to %t annotate_for_users : tensor<4xi32>
  %0 = linalg.reduce ins(%a : tensor<4x6xi32>) outs(%b : tensor<4xi32>) dimensions = [1]
      (%in: i32, %acc: i32) {
    %1 = arith.ori %in, %acc : i32
    linalg.yield %1 : i32
  }
  %r = shard.shard %0 to %t : tensor<4xi32>
  %r_use = shard.shard %r to %t annotate_for_users : tensor<4xi32>
  return %r_use : tensor<4xi32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @parallel_loop
// CHECK: linalg.reduce ins(%arg0 : tensor<2x6xi32>)
func.func @parallel_loop(%x: tensor<4x6xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4x6xi32>
  %b = shard.shard %y to %t annotate_for_users : tensor<4xi32>
  %0 = linalg.reduce ins(%a : tensor<4x6xi32>) outs(%b : tensor<4xi32>) dimensions = [1]
      (%in: i32, %acc: i32) {
    %1 = arith.andi %in, %acc : i32
    linalg.yield %1 : i32
  }
  %r = shard.shard %0 to %t : tensor<4xi32>
  %r_use = shard.shard %r to %t annotate_for_users : tensor<4xi32>
  return %r_use : tensor<4xi32>
}

// -----

shard.grid @g(shape = 1)
// CHECK-LABEL: @one_device
// CHECK: shard.all_reduce
func.func @one_device(%x: tensor<4x6xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4x6xi32>
  %b = shard.shard %y to %t annotate_for_users : tensor<4xi32>
  %0 = linalg.reduce ins(%a : tensor<4x6xi32>) outs(%b : tensor<4xi32>) dimensions = [1]
      (%in: i32, %acc: i32) {
    %1 = arith.andi %in, %acc : i32
    linalg.yield %1 : i32
  }
  %r = shard.shard %0 to %t : tensor<4xi32>
  %r_use = shard.shard %r to %t annotate_for_users : tensor<4xi32>
  return %r_use : tensor<4xi32>
}

// -----

shard.grid @g(shape = 2)
func.func @no_result(%x: tensor<4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  // expected-error @+1 {{splits reduction loop 0, but does not accumulate with a single op [lower-partition-reduction-combiner]}}
  linalg.generic {indexing_maps = [affine_map<(k) -> (k)>], iterator_types = ["reduction"]} ins(%a : tensor<4xf32>) {
  ^bb0(%in: f32):
    linalg.yield
  }
  return
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @sum_of_vectors
// CHECK: shard.all_reduce
func.func @sum_of_vectors(%x: tensor<4xvector<2xf32>>, %y: tensor<vector<2xf32>>) -> tensor<vector<2xf32>> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4xvector<2xf32>>
  %0 = linalg.reduce {arith.addf} ins(%a : tensor<4xvector<2xf32>>) outs(%y : tensor<vector<2xf32>>) dimensions = [0]
  %r = shard.shard %0 to %t : tensor<vector<2xf32>>
  return %r : tensor<vector<2xf32>>
}
