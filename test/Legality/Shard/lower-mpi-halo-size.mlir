// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @dynamic(%x: memref<6xf32>, %h: i64) -> memref<6xf32> {
  // expected-error @+1 {{halo size #1 is dynamic [lower-mpi-halo-size]}}
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [1, %h] : memref<6xf32>
  return %0 : memref<6xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @wide(%x: memref<8589934592xi8>) -> memref<8589934592xi8> {
  // expected-error @+1 {{halo size #0 is 2147483648, which does not fit in i32 [lower-mpi-halo-size]}}
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [2147483648, 0] : memref<8589934592xi8>
  return %0 : memref<8589934592xi8>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @widest
// CHECK: mpi.send
func.func @widest(%x: memref<8589934592xi8>) -> memref<8589934592xi8> {
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [2147483647, 0] : memref<8589934592xi8>
  return %0 : memref<8589934592xi8>
}
