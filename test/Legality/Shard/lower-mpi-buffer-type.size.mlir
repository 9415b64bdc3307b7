// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

// Only without assertions, which cannot count the elements.
shard.grid @g(shape = 2)
func.func @overflow(%x: tensor<2x4611686018427387904xi8>) -> tensor<2x4611686018427387904xi8> {
  // expected-error @+1 {{which has more than 2^31 - 1 elements [lower-mpi-buffer-type]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<2x4611686018427387904xi8> -> tensor<2x4611686018427387904xi8>
  return %0 : tensor<2x4611686018427387904xi8>
}

// -----

// CHECK-LABEL: @largest
// CHECK: mpi.allreduce
shard.grid @g(shape = 2)
func.func @largest(%x: tensor<2147483647xi8>) -> tensor<2147483647xi8> {
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<2147483647xi8> -> tensor<2147483647xi8>
  return %0 : tensor<2147483647xi8>
}
