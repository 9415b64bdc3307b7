// RUN: harden-opt %s --verify-diagnostics --harden-remarks --convert-shard-to-mpi | FileCheck %s

// The halo leaves no data, which then starts at the very end of its dimension.
// CHECK: mpi.send
shard.grid @g(shape = 2x3)
func.func @no_data(%t: tensor<1x6xf32>, %n: i64) -> tensor<1x6xf32> {
  // expected-remark @+1 {{halo size #1 is dynamic; repaired: lowered it to sends and receives [lower-mpi-halo-size]}}
  %0 = shard.update_halo %t on @g split_axes = [[0], [1]] halo_sizes = [1, %n, 1, 1] : tensor<1x6xf32>
  return %0 : tensor<1x6xf32>
}
