// RUN: not harden-opt %s --convert-shard-to-mpi 2>&1 | FileCheck %s --check-prefix=BEFORE
// RUN: harden-opt %s --pass-pipeline='builtin.module(func.func(shard-partition),convert-shard-to-mpi)' | FileCheck %s
// RUN: harden-opt %s --harden-legality=for=shard-partition,convert-shard-to-mpi

shard.grid @g(shape = 2)
// BEFORE: [lower-mpi-op]
// BEFORE: note: run 'shard-partition' first
// CHECK-LABEL: @contraction
// CHECK: linalg.batch_matmul ins(%arg0, %arg1 : tensor<2x4x3xf32>, tensor<2x3x2xf32>)
// CHECK: mpi.allreduce({{.*}}MPI_SUM
func.func @contraction(%x: tensor<2x4x6xf32>, %y: tensor<2x6x2xf32>, %z: tensor<2x4x2xf32>) -> tensor<2x4x2xf32> {
  %s = shard.sharding @g split_axes = [[], [], [0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %a = shard.shard %x to %s annotate_for_users : tensor<2x4x6xf32>
  %b = shard.shard %y to %t annotate_for_users : tensor<2x6x2xf32>
  %c = shard.shard %z to %whole annotate_for_users : tensor<2x4x2xf32>
  %0 = linalg.batch_matmul ins(%a, %b : tensor<2x4x6xf32>, tensor<2x6x2xf32>) outs(%c : tensor<2x4x2xf32>) -> tensor<2x4x2xf32>
  %r = shard.shard %0 to %whole : tensor<2x4x2xf32>
  %r_use = shard.shard %r to %whole annotate_for_users : tensor<2x4x2xf32>
  return %r_use : tensor<2x4x2xf32>
}
