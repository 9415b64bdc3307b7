// RUN: harden-opt %s --pass-pipeline='builtin.module(func.func(shard-partition),canonicalize,convert-shard-to-mpi,canonicalize,symbol-dce,convert-to-llvm)' \
// RUN:   | mlir-runner --entry-point-result=i64 | FileCheck %s --match-full-lines

// REQUIRES: mlir-22
shard.grid @g(shape = 2) {sym_visibility = "private"}

// The shards have 2, 3 and 4 elements in their split dimension.
// CHECK: 234
func.func @main() -> i64 {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %columns = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %x = tensor.empty() : tensor<4xi32>
  %a = shard.shard %x to %rows : tensor<4xi32>
  %after_annotation = shard.shard_shape dims = [4] sharding = %rows device = [1] : index
  %no_annotation:2 = shard.shard_shape dims = [4, 6] sharding = %columns device = [1] : index, index
  %in_region = scf.execute_region -> index {
    %0 = shard.shard_shape dims = [8] sharding = %rows device = [0] : index
    scf.yield %0 : index
  }
  %digits = affine.apply affine_map<(a, b, c) -> (a * 100 + b * 10 + c)>(%after_annotation, %no_annotation#1, %in_region)
  %r = arith.index_cast %digits : index to i64
  return %r : i64
}
