// Only in MLIR 22: later releases need more annotations.
// What is repaired by default ahead of shard-partition gives the unsharded result.
// RUN: harden-opt %s --split-input-file --harden-remarks %pair_annotations --pass-pipeline='builtin.module(func.func(shard-partition))' -o %t 2>&1 | grep remark: | FileCheck %s
// RUN: %python -B %S/../Inputs/run_sharded.py %s %pair_annotations

// CHECK: repaired: annotated each such argument [lower-partition-argument-annotation]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>, %unused: tensor<4xi32>, %y: tensor<4xi32>) -> (tensor<4xi32>, i32) {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xi32>
  %0 = scf.execute_region -> i32 {
    %c3 = arith.constant 3 : index
    %1 = tensor.extract %y[%c3] : tensor<4xi32>
    scf.yield %1 : i32
  }
  return %a, %0 : tensor<4xi32>, i32
}

// -----

// CHECK: repaired: chained the others onto its first annotation [lower-partition-argument-layout]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4x4xi32>) -> (tensor<4x4xi32>, tensor<4x4xi32>) {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %columns = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %a = shard.shard %x to %rows annotate_for_users : tensor<4x4xi32>
  %b = shard.shard %x to %columns annotate_for_users : tensor<4x4xi32>
  return %a, %b : tensor<4x4xi32>, tensor<4x4xi32>
}

// -----

// CHECK: repaired: annotated its operands [lower-partition-operand-annotation]
// One argument is used before its annotation, and the other has none.
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4x4xi32>, %y: tensor<4x4xi32>) -> (tensor<4x4xi32>, tensor<4x4xi32>) {
  %0 = tosa.add %x, %y : (tensor<4x4xi32>, tensor<4x4xi32>) -> tensor<4x4xi32>
  %1 = tosa.abs %0 : (tensor<4x4xi32>) -> tensor<4x4xi32>
  %empty = tensor.empty() : tensor<4x4xi32>
  %2 = linalg.transpose ins(%1 : tensor<4x4xi32>) outs(%empty : tensor<4x4xi32>) permutation = [1, 0]
  %3 = tosa.sub %y, %1 : (tensor<4x4xi32>, tensor<4x4xi32>) -> tensor<4x4xi32>
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4x4xi32>
  return %2, %3 : tensor<4x4xi32>, tensor<4x4xi32>
}

// -----

// CHECK: repaired: erased it [lower-partition-result-annotation]
// CHECK: repaired: annotated it once [lower-partition-result-annotation]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4x4xi32>) -> (tensor<4x4xi32>, tensor<4x4xi32>) {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %columns = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4x4xi32>
  %dead = tosa.clz %a : (tensor<4x4xi32>) -> tensor<4x4xi32>
  %0 = tosa.abs %a : (tensor<4x4xi32>) -> tensor<4x4xi32>
  %p = shard.shard %0 to %columns annotate_for_users : tensor<4x4xi32>
  %q = shard.shard %0 to %rows : tensor<4x4xi32>
  return %p, %q : tensor<4x4xi32>, tensor<4x4xi32>
}

// -----

// CHECK: repaired: erased it, as its region is not partitioned [lower-partition-sharding-use]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>) -> tensor<4xi32> {
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %whole : tensor<4xi32>
  %0 = scf.execute_region -> tensor<4xi32> {
    %b = shard.shard %a to %whole annotate_for_users : tensor<4xi32>
    %1 = tosa.abs %b : (tensor<4xi32>) -> tensor<4xi32>
    scf.yield %1 : tensor<4xi32>
  }
  %r = shard.shard %0 to %whole : tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----

// CHECK: repaired: replicated it, for each device to slice [lower-partition-splat-constant]
// CHECK: repaired: replicated it, for each device to slice [lower-partition-replicated-op]
// CHECK: repaired: replicated it, for each device to slice [lower-partition-dynamic-size]
// CHECK: repaired: made it a 'linalg.fill' [lower-partition-static-shard]
shard.grid @g(shape = 2)
func.func @f(%k: i32) -> (tensor<4xi32>, tensor<4xi32>, tensor<?xi32>, tensor<?xi32>) {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %0 = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %a = shard.shard %0 to %rows : tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<[5, 6, 7, 8]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %b = shard.shard %1 to %rows : tensor<4xi32>
  %n = arith.constant 6 : index
  %2 = tensor.empty(%n) : tensor<?xi32>
  %c = shard.shard %2 to %rows : tensor<?xi32>
  %3 = linalg.fill ins(%k : i32) outs(%c : tensor<?xi32>) -> tensor<?xi32>
  %d = shard.shard %3 to %rows : tensor<?xi32>
  %4 = tensor.splat %k[%n] : tensor<?xi32>
  %e = shard.shard %4 to %rows : tensor<?xi32>
  return %a, %b, %d, %e : tensor<4xi32>, tensor<4xi32>, tensor<?xi32>, tensor<?xi32>
}

// -----

// CHECK: repaired: made it a 'linalg.fill' [lower-partition-static-shard]
// CHECK: repaired: made it a 'linalg.fill' [lower-partition-static-shard]
shard.grid @g(shape = 2)
func.func @f(%k: i32) -> (tensor<4xi32>, tensor<4xi32>) {
  %uneven = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 1, 4] : !shard.sharding
  %0 = arith.constant dense<7> : tensor<4xi32>
  %a = shard.shard %0 to %uneven : tensor<4xi32>
  %1 = tensor.splat %k : tensor<4xi32>
  %b = shard.shard %1 to %uneven : tensor<4xi32>
  return %a, %b : tensor<4xi32>, tensor<4xi32>
}

// -----

// CHECK: repaired: annotated it like its initial value [lower-partition-init-type]
// CHECK: repaired: kept the first sharding, which means the same [lower-partition-resharding]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %offsets = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 2, 4] : !shard.sharding
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %offsets : tensor<?xi32>
  %0 = linalg.mul ins(%a, %a : tensor<?xi32>, tensor<?xi32>) outs(%a : tensor<?xi32>) -> tensor<?xi32>
  %r = shard.shard %0 to %rows : tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// CHECK: repaired: brought the value into the op [lower-partition-reduction-capture]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4x4xi32>, %y: tensor<4xi32>, %k: i32) -> tensor<4xi32> {
  %columns = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %columns : tensor<4x4xi32>
  %b = shard.shard %y to %whole : tensor<4xi32>
  %three = arith.constant 3 : i32
  %0 = linalg.reduce ins(%a : tensor<4x4xi32>) outs(%b : tensor<4xi32>) dimensions = [1]
      (%in: i32, %acc: i32) {
    %1 = arith.muli %in, %three : i32
    %2 = arith.subi %1, %k : i32
    %next = arith.addi %2, %acc : i32
    linalg.yield %next : i32
  }
  %r = shard.shard %0 to %whole : tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----

// CHECK: repaired: annotated its replicated tensors on that grid [lower-partition-reduction-grid]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>, %y: tensor<i32>) -> tensor<i32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xi32>
  %0 = linalg.dot ins(%a, %a : tensor<4xi32>, tensor<4xi32>) outs(%y : tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// -----

// CHECK{LITERAL}: repaired: went by way of split_axes [[], [1]], then [[]], then [[1]] [lower-partition-resharding]
// CHECK{LITERAL}: repaired: went by way of split_axes [[0]] [lower-partition-resharding]
// CHECK{LITERAL}: repaired: went by way of split_axes [[0]] [lower-partition-resharding]
shard.grid @g(shape = 2x2)
func.func @f(%x: tensor<4x4xi32>) -> (tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>) {
  %tiles = shard.sharding @g split_axes = [[0], [1]] : !shard.sharding
  %swapped = shard.sharding @g split_axes = [[1], [0]] : !shard.sharding
  %thin = shard.sharding @g split_axes = [[0, 1]] : !shard.sharding
  %halos = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
  %a = shard.shard %x to %tiles : tensor<4x4xi32>
  %b = shard.shard %a to %swapped annotate_for_users : tensor<4x4xi32>
  %c = shard.shard %a to %thin annotate_for_users : tensor<4x4xi32>
  %d = shard.shard %a to %halos annotate_for_users : tensor<4x4xi32>
  return %b, %c, %d : tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xi32>
}
