// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 3)
func.func @too_wide(%x: memref<6xf32>) -> memref<6xf32> {
  // expected-error @+1 {{has a halo of 3 in dimension 0, where a device's own data has size 2 [lower-mpi-halo-reach]}}
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [3, 1] : memref<6xf32>
  return %0 : memref<6xf32>
}

// -----

shard.grid @g(shape = 3)
// CHECK-LABEL: @as_wide_as_the_data
// CHECK: mpi.send
func.func @as_wide_as_the_data(%x: memref<6xf32>) -> memref<6xf32> {
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [2, 2] : memref<6xf32>
  return %0 : memref<6xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @two_devices
// CHECK: mpi.send
func.func @two_devices(%x: memref<6xf32>) -> memref<6xf32> {
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [3, 1] : memref<6xf32>
  return %0 : memref<6xf32>
}
