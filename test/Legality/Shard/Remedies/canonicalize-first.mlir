// RUN: not harden-opt %s --harden-repair=none --split-input-file --pass-pipeline='builtin.module(func.func(shard-partition),convert-shard-to-mpi)' 2>&1 | FileCheck %s --check-prefix=BEFORE
// RUN: harden-opt %s --split-input-file --pass-pipeline='builtin.module(func.func(canonicalize,shard-partition),convert-shard-to-mpi)' | FileCheck %s

shard.grid @g(shape = 2)
// BEFORE: [lower-partition-control-flow]
// BEFORE: note: run 'canonicalize' first
// CHECK-LABEL: @straight_line
// CHECK-NEXT: return %arg0 : tensor<2xf32>
func.func @straight_line(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<4xf32>
  cf.br ^exit
^exit:
  return %a : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// BEFORE: [lower-partition-sharding-operand]
// BEFORE: note: make them static; 'canonicalize'
// BEFORE: [lower-partition-halo-change]
// BEFORE: note: make 'halo_sizes' static; 'canonicalize'
// CHECK-LABEL: @constant_halos
// CHECK: return {{.*}} : tensor<4xf32>, tensor<4xf32>
func.func @constant_halos(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %c1 = arith.constant 1 : i64
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[0]] halo_sizes = [%c1, 1] : !shard.sharding
  %0 = tensor.empty() : tensor<4xf32>
  %a = shard.shard %0 to %t : tensor<4xf32>
  %a_use = shard.shard %a to %t annotate_for_users : tensor<4xf32>
  %b = shard.shard %x to %s : tensor<4xf32>
  %c = shard.shard %b to %t annotate_for_users : tensor<4xf32>
  return %a_use, %c : tensor<4xf32>, tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// BEFORE: [lower-mpi-static-offsets]
// BEFORE: note: make the offsets static; 'canonicalize'
// BEFORE: [lower-mpi-op]
// BEFORE: note: {{.*}}'canonicalize' removes it
// CHECK-LABEL: @constant_offsets_and_no_axes
// CHECK: return %c3, %arg0
func.func @constant_offsets_and_no_axes(%x: tensor<4xf32>) -> (index, tensor<4xf32>) {
  %c1 = arith.constant 1 : i64
  %s = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, %c1, 4] : !shard.sharding
  %0 = shard.shard_shape dims = [4] sharding = %s device = [1] : index
  %1 = shard.all_gather %x on @g gather_axis = 0 : tensor<4xf32> -> tensor<4xf32>
  return %0, %1 : index, tensor<4xf32>
}
