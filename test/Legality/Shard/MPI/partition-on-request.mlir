// The repairs that add communication happen only on request, and say what they replicate.
// RUN: not harden-opt %s --split-input-file --pass-pipeline='builtin.module(func.func(shard-partition))' 2>/dev/null | not grep func.func
// RUN: harden-opt %s --split-input-file --harden-repair=all --harden-remarks --pass-pipeline='builtin.module(func.func(shard-partition))' -o %t 2>&1 | grep remark: | FileCheck %s
// RUN: %python -B %S/../Inputs/run_sharded.py %s --harden-repair=all

// CHECK: repaired: replicated that dimension [lower-partition-broadcast]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>, %y: tensor<1xi32>) -> tensor<4xi32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xi32>
  %b = shard.shard %y to %rows : tensor<1xi32>
  %0 = tosa.abs %b : (tensor<1xi32>) -> tensor<1xi32>
  %c = shard.shard %0 to %rows : tensor<1xi32>
  %1 = tosa.add %a, %c : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi32>
  %r = shard.shard %1 to %rows : tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----

// CHECK: repaired: resharded its tensors to the first split of each loop, and replicated the loops that are left with no axis [lower-partition-loop-layout]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4x4xi32>, %y: tensor<4x4xi32>) -> tensor<4x4xi32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %columns = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4x4xi32>
  %b = shard.shard %y to %columns : tensor<4x4xi32>
  %0 = tosa.sub %a, %b : (tensor<4x4xi32>, tensor<4x4xi32>) -> tensor<4x4xi32>
  %r = shard.shard %0 to %whole : tensor<4x4xi32>
  return %r : tensor<4x4xi32>
}

// -----

// CHECK: repaired: replicated loop 0 [lower-partition-linalg-index]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4x4xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4x4xi32>
  %b = shard.shard %y to %rows : tensor<4xi32>
  %0 = linalg.reduce ins(%a : tensor<4x4xi32>) outs(%b : tensor<4xi32>) dimensions = [1]
      (%in: i32, %acc: i32) {
    %i = linalg.index 0 : index
    %1 = arith.index_cast %i : index to i32
    %2 = arith.muli %1, %in : i32
    %next = arith.addi %2, %acc : i32
    linalg.yield %next : i32
  }
  %r = shard.shard %0 to %rows : tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----

// CHECK: repaired: replicated loop 1 [lower-partition-reduction-combiner]
// CHECK: repaired: replicated loop 1 [lower-partition-reduction-capture]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4x4xi32>, %y: tensor<4xi32>, %z: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %columns = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %columns : tensor<4x4xi32>
  %b = shard.shard %y to %whole : tensor<4xi32>
  %table = shard.shard %z to %whole : tensor<4xi32>
  %0 = linalg.reduce ins(%a : tensor<4x4xi32>) outs(%b : tensor<4xi32>) dimensions = [1]
      (%in: i32, %acc: i32) {
    %next = arith.maxui %in, %acc : i32
    linalg.yield %next : i32
  }
  %p = shard.shard %0 to %whole : tensor<4xi32>
  %1 = linalg.reduce ins(%a : tensor<4x4xi32>) outs(%b : tensor<4xi32>) dimensions = [1]
      (%in: i32, %acc: i32) {
    %c2 = arith.constant 2 : index
    %2 = tensor.extract %table[%c2] : tensor<4xi32>
    %3 = arith.muli %2, %in : i32
    %next = arith.addi %3, %acc : i32
    linalg.yield %next : i32
  }
  %q = shard.shard %1 to %whole : tensor<4xi32>
  return %p, %q : tensor<4xi32>, tensor<4xi32>
}

// -----

// CHECK: repaired: replicated loop 0 [lower-partition-reduction-init]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>, %y: tensor<i32>, %z: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xi32>
  %0:2 = linalg.reduce ins(%a, %a : tensor<4xi32>, tensor<4xi32>) outs(%y, %z : tensor<i32>, tensor<i32>) dimensions = [0]
      (%in0: i32, %in1: i32, %acc0: i32, %acc1: i32) {
    %1 = arith.addi %in0, %acc0 : i32
    %2 = arith.xori %in1, %acc1 : i32
    linalg.yield %1, %2 : i32, i32
  }
  return %0#0, %0#1 : tensor<i32>, tensor<i32>
}

// -----

// Only in MLIR 22: later releases need more annotations.
// CHECK: repaired: replicated the operand ahead of the region [lower-partition-region-capture]
// CHECK: repaired: replicated the operand ahead of the region [lower-partition-region-capture]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>) -> (i32, i32) {
  %c3 = arith.constant 3 : index
  %0 = scf.execute_region -> i32 {
    %1 = tensor.extract %x[%c3] : tensor<4xi32>
    scf.yield %1 : i32
  }
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xi32>
  %2 = scf.execute_region -> i32 {
    %3 = tensor.extract %a[%c3] : tensor<4xi32>
    scf.yield %3 : i32
  }
  return %0, %2 : i32, i32
}

// -----

// CHECK: repaired: replicated its operands and results [lower-partition-replicated-op]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>) -> tensor<4xi32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xi32>
  %0 = tosa.reverse %a {axis = 0 : i32} : (tensor<4xi32>) -> tensor<4xi32>
  %r = shard.shard %0 to %rows : tensor<4xi32>
  return %r : tensor<4xi32>
}
