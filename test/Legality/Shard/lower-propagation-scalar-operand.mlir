// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(sharding-propagation))' | FileCheck %s

shard.grid @g(shape = 2)
func.func @reached_through_a_user(%x: tensor<4xf32>, %k: f32) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  // expected-error @+1 {{gets a sharding, but operand #0 is a scalar that is not a constant [lower-propagation-scalar-operand]}}
  %0 = linalg.fill ins(%k : f32) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  %1 = tosa.abs %0 : (tensor<4xf32>) -> tensor<4xf32>
  %r = shard.shard %1 to %s : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @size(%n: index) -> tensor<?xf32> {
  %s = shard.sharding @g split_axes = [[]] : !shard.sharding
  // expected-error @+1 {{gets a sharding, but operand #0 is a scalar that is not a constant [lower-propagation-scalar-operand]}}
  %0 = tensor.empty(%n) : tensor<?xf32>
  %r = shard.shard %0 to %s : tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @constant_or_not_reached
// CHECK: linalg.fill ins(%cst : f32) outs(%sharding_annotated
// CHECK: linalg.fill ins(%arg2 : f32) outs(%arg1
func.func @constant_or_not_reached(%x: tensor<4xf32>, %y: tensor<4xf32>, %k: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %one = arith.constant 1.0 : f32
  %0 = linalg.fill ins(%one : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.fill ins(%k : f32) outs(%y : tensor<4xf32>) -> tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

// -----

// The pass weighs thousands of shardings for this op before it finds one.
!t = tensor<4x4xf32>
shard.grid @g(shape = 2)
func.func @many_candidates(%x: !t, %y: !t, %k: f32) -> !t {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %columns = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %a = shard.shard %x to %rows : !t
  %b = shard.shard %y to %columns : !t
  %0 = linalg.map ins(%a, %b, %b, %b, %b, %b, %b, %b, %b, %b, %a :
      !t, !t, !t, !t, !t, !t, !t, !t, !t, !t, !t) outs(%b : !t)
      (%e0: f32, %e1: f32, %e2: f32, %e3: f32, %e4: f32, %e5: f32, %e6: f32, %e7: f32, %e8: f32, %e9: f32, %e10: f32, %e11: f32) {
    linalg.yield %e0 : f32
  }
  // expected-error @+1 {{gets a sharding, but operand #0 is a scalar that is not a constant [lower-propagation-scalar-operand]}}
  %1 = linalg.fill ins(%k : f32) outs(%0 : !t) -> !t
  return %1 : !t
}
