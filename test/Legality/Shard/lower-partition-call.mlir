// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --mlir-disable-threading --pass-pipeline='builtin.module(func.func(cse,shard-partition))' | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-legality=for=shard-partition

shard.grid @g(shape = 2)
func.func @callee(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  return %a : tensor<4xf32>
}

func.func @caller(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{refers to a function whose type partitioning changes [lower-partition-call]}}
  %f = func.constant @callee : (tensor<4xf32>) -> tensor<4xf32>
  // expected-error @+1 {{operand #0 has type 'tensor<4xf32>', but the partitioned callee has 'tensor<2xf32>' [lower-partition-call]}}
  %0 = call @callee(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
func.func private @external(tensor<?xf32>)

func.func @shard_for_a_whole(%x: tensor<?xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<?xf32>
  // expected-error @+1 {{dimension 0 of operand #0 is split along [0] of @g, but in the callee it is not split [lower-partition-call]}}
  call @external(%a) : (tensor<?xf32>) -> ()
  return
}

// -----

// Only without assertions, which abort on this.
shard.grid @g(shape = 2)
func.func @gather(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %b = shard.shard %a to %whole annotate_for_users : tensor<4xf32>
  return %b : tensor<4xf32>
}

// CHECK-LABEL: @same_layouts
// CHECK: call @gather(%arg0) : (tensor<2xf32>) -> tensor<4xf32>
func.func @same_layouts(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %0 = call @gather(%a) : (tensor<4xf32>) -> tensor<4xf32>
  %b = shard.shard %0 to %whole : tensor<4xf32>
  return %b : tensor<4xf32>
}

// -----

// Only in MLIR 22: later releases refuse the callee.
shard.grid @g(shape = 2)
func.func @two_annotations(%x: tensor<?xf32>) -> tensor<?xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<?xf32>
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %b = shard.shard %x to %whole annotate_for_users : tensor<?xf32>
  return %b : tensor<?xf32>
}

// A repair would change the callee's argument after the call is checked.
func.func @passes_it_whole(%x: tensor<?xf32>) -> tensor<?xf32> {
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %whole : tensor<?xf32>
  // expected-error @+1 {{calls a function whose arguments or results are not fully annotated yet [lower-partition-call]}}
  %0 = call @two_annotations(%a) : (tensor<?xf32>) -> tensor<?xf32>
  %b = shard.shard %0 to %whole : tensor<?xf32>
  return %b : tensor<?xf32>
}
