// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @half(%x: tensor<4xf16>) -> tensor<4xf16> {
  // expected-error @+1 {{reduces elements of type 'f16', for which MPI has no datatype [lower-element-type]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4xf16> -> tensor<4xf16>
  return %0 : tensor<4xf16>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @widened
// CHECK: mpi.allreduce
func.func @widened(%x: tensor<4xf16>) -> tensor<4xf32> {
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4xf16> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
