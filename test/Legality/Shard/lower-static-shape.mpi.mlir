// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @operand(%x: tensor<?xf32>) -> tensor<?xf32> {
  // expected-error @+1 {{works on 'tensor<?xf32>', which has a dynamic shape [lower-static-shape]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<?xf32> -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @result(%x: tensor<4xf32>) -> tensor<?xf32> {
  // expected-error @+1 {{works on 'tensor<?xf32>', which has a dynamic shape [lower-static-shape]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4xf32> -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

shard.grid @g(shape = 2)
func.func @update_halo(%x: memref<6x?xf32>) -> memref<6x?xf32> {
  // expected-error @+1 {{works on 'memref<6x?xf32>', which has a dynamic shape [lower-static-shape]}}
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [1, 1] : memref<6x?xf32>
  return %0 : memref<6x?xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @static
// CHECK: mpi.allreduce
func.func @static(%x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4x2xf32> -> tensor<4x2xf32>
  return %0 : tensor<4x2xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @no_halos
// CHECK-NEXT: return %arg0
func.func @no_halos(%x: memref<?xf32>) -> memref<?xf32> {
  %0 = shard.update_halo %x on @g split_axes = [[0]] : memref<?xf32>
  return %0 : memref<?xf32>
}
