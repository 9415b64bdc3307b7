// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @dynamic(%o: i64) -> index {
  %s = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, %o, 4] : !shard.sharding
  // expected-error @+1 {{has a sharding with dynamic offsets [lower-mpi-static-offsets]}}
  %0 = shard.shard_shape dims = [4] sharding = %s device = [0] : index
  return %0 : index
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @static
// CHECK: arith.constant 3 : index
func.func @static() -> index {
  %s = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 1, 4] : !shard.sharding
  %0 = shard.shard_shape dims = [4] sharding = %s device = [1] : index
  return %0 : index
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @only_returned
// CHECK: tensor.from_elements
func.func @only_returned(%o: i64) -> !shard.sharding {
  %0 = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, %o, 4] : !shard.sharding
  return %0 : !shard.sharding
}
