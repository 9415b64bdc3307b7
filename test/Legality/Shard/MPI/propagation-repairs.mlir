// What is repaired by default around sharding-propagation gives the unsharded result.
// RUN: harden-opt %s --split-input-file --harden-remarks %pair_annotations --pass-pipeline='builtin.module(func.func(sharding-propagation,shard-partition))' -o %t 2>&1 | grep remark: | FileCheck %s
// RUN: %python -B %S/../Inputs/run_sharded.py %s --propagate %pair_annotations

// The batch, the rows, the columns and the reduced dimension, with zero points.
// CHECK: repaired: partitioned it [lower-partition-matmul]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<2x4x6xi8>, %y: tensor<2x6x2xi8>) -> tensor<2x4x2xi32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<2x4x6xi8>
  %b = shard.shard %y to %t : tensor<2x6x2xi8>
  %a_zp = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %b_zp = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.matmul %a, %b, %a_zp, %b_zp : (tensor<2x4x6xi8>, tensor<2x6x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x2xi32>
  return %0 : tensor<2x4x2xi32>
}

// -----

// CHECK: repaired: partitioned it [lower-partition-matmul]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<2x4x6xi8>, %y: tensor<2x6x2xi8>) -> tensor<2x4x2xi32> {
  %s = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<2x4x6xi8>
  %b = shard.shard %y to %t : tensor<2x6x2xi8>
  %a_zp = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %b_zp = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.matmul %a, %b, %a_zp, %b_zp : (tensor<2x4x6xi8>, tensor<2x6x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x2xi32>
  return %0 : tensor<2x4x2xi32>
}

// -----

// CHECK: repaired: partitioned it [lower-partition-matmul]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<2x4x6xi8>, %y: tensor<2x6x2xi8>) -> tensor<2x4x2xi32> {
  %s = shard.sharding @g split_axes = [[]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[], [], [0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<2x4x6xi8>
  %b = shard.shard %y to %t : tensor<2x6x2xi8>
  %a_zp = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %b_zp = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.matmul %a, %b, %a_zp, %b_zp : (tensor<2x4x6xi8>, tensor<2x6x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x2xi32>
  return %0 : tensor<2x4x2xi32>
}

// -----

// CHECK: repaired: partitioned it [lower-partition-matmul]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<2x4x6xi8>, %y: tensor<2x6x2xi8>) -> tensor<2x4x2xi32> {
  %s = shard.sharding @g split_axes = [[], [], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<2x4x6xi8>
  %b = shard.shard %y to %t : tensor<2x6x2xi8>
  %a_zp = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %b_zp = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.matmul %a, %b, %a_zp, %b_zp : (tensor<2x4x6xi8>, tensor<2x6x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4x2xi32>
  return %0 : tensor<2x4x2xi32>
}

// -----

// Constants as the weights and the bias of a tensor-parallel MLP.
// CHECK: repaired: replicated it, for each device to slice [lower-partition-replicated-op]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<1x4x2xf32>) -> tensor<1x4x2xf32> {
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %hidden = shard.sharding @g split_axes = [[], [], [0]] : !shard.sharding
  %a = shard.shard %x to %whole : tensor<1x4x2xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %w1 = "tosa.const"() <{values = dense<[[[1.0, -2.0], [3.0, 4.0]]]> : tensor<1x2x2xf32>}> : () -> tensor<1x2x2xf32>
  %w2 = "tosa.const"() <{values = dense<[[[5.0, 6.0], [-7.0, 8.0]]]> : tensor<1x2x2xf32>}> : () -> tensor<1x2x2xf32>
  %bias = "tosa.const"() <{values = dense<[[[1.0, 2.0]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %0 = tosa.matmul %a, %w1, %zero, %zero : (tensor<1x4x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x2xf32>
  %h = shard.shard %0 to %hidden : tensor<1x4x2xf32>
  %1 = tosa.add %h, %bias : (tensor<1x4x2xf32>, tensor<1x1x2xf32>) -> tensor<1x4x2xf32>
  %2 = tosa.abs %1 : (tensor<1x4x2xf32>) -> tensor<1x4x2xf32>
  %3 = tosa.matmul %2, %w2, %zero, %zero : (tensor<1x4x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x2xf32>
  return %3 : tensor<1x4x2xf32>
}

// -----

// Propagation splits the one row of the bias, and the shift.
// CHECK: repaired: replicated that dimension [lower-partition-broadcast]
// CHECK: repaired: replicated that dimension [lower-partition-broadcast]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4x4xi32>, %y: tensor<1x4xi32>) -> tensor<4x4xi32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4x4xi32>
  %bias = shard.shard %y to %whole : tensor<1x4xi32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.add %a, %bias : (tensor<4x4xi32>, tensor<1x4xi32>) -> tensor<4x4xi32>
  %1 = tosa.mul %0, %0, %shift : (tensor<4x4xi32>, tensor<4x4xi32>, tensor<1xi8>) -> tensor<4x4xi32>
  return %1 : tensor<4x4xi32>
}

// -----

// CHECK: repaired: kept their annotations from deciding [lower-propagation-grid]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>) -> tensor<4xi32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xi32>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %zero = shard.shard %z to %whole : tensor<1xi32>
  %0 = tosa.abs %a : (tensor<4xi32>) -> tensor<4xi32>
  %1 = tosa.negate %0, %zero, %zero : (tensor<4xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// CHECK: repaired: kept their annotations from deciding [lower-propagation-grid]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<i32>) -> tensor<i32> {
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %0 = tosa.abs %x : (tensor<i32>) -> tensor<i32>
  %a = shard.shard %0 to %whole : tensor<i32>
  %1 = tosa.bitwise_not %a : (tensor<i32>) -> tensor<i32>
  return %1 : tensor<i32>
}

// -----

// CHECK: repaired: had every use go through the annotation [lower-propagation-shared-result]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xi32>
  %0 = tosa.abs %a : (tensor<4xi32>) -> tensor<4xi32>
  %1 = tosa.bitwise_not %0 : (tensor<4xi32>) -> tensor<4xi32>
  %r = shard.shard %0 to %rows : tensor<4xi32>
  return %r, %1 : tensor<4xi32>, tensor<4xi32>
}

// -----

// CHECK{LITERAL}: repaired: spelled it [[]] [lower-propagation-rank-zero]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>, %y: tensor<i32>) -> tensor<i32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xi32>
  %0 = linalg.reduce { arith.addi } ins(%a : tensor<4xi32>) outs(%y : tensor<i32>) dimensions = [0]
  return %0 : tensor<i32>
}
