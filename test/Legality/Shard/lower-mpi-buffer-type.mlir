// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @memory_space(%x: memref<4xf32, 1>) -> memref<4xf32, 1> {
  // expected-error @+1 {{has a result of type 'memref<4xf32, 1>', which has a layout or a memory space [lower-mpi-buffer-type]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : memref<4xf32, 1> -> memref<4xf32, 1>
  return %0 : memref<4xf32, 1>
}

// -----

shard.grid @g(shape = 2)
func.func @layout(%x: memref<4xf32, strided<[2]>>) -> memref<4xf32, strided<[2]>> {
  // expected-error @+1 {{has a result of type 'memref<4xf32, strided<[2]>>', which has a layout or a memory space [lower-mpi-buffer-type]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : memref<4xf32, strided<[2]>> -> memref<4xf32, strided<[2]>>
  return %0 : memref<4xf32, strided<[2]>>
}

// -----

shard.grid @g(shape = 2)
func.func @element(%x: tensor<4x!llvm.ptr>) -> tensor<4x!llvm.ptr> {
  // expected-error @+1 {{has elements of type '!llvm.ptr', which a memref cannot hold [lower-mpi-buffer-type]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4x!llvm.ptr> -> tensor<4x!llvm.ptr>
  return %0 : tensor<4x!llvm.ptr>
}

// -----

shard.grid @g(shape = 2)
func.func @not_strided(%x: memref<6xf32, affine_map<(d) -> (d floordiv 2, d mod 2)>>) -> memref<6xf32, affine_map<(d) -> (d floordiv 2, d mod 2)>> {
  // expected-error @+1 {{works on 'memref<6xf32, affine_map<(d0) -> (d0 floordiv 2, d0 mod 2)>>', which is not strided [lower-mpi-buffer-type]}}
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [1, 1] : memref<6xf32, affine_map<(d) -> (d floordiv 2, d mod 2)>>
  return %0 : memref<6xf32, affine_map<(d) -> (d floordiv 2, d mod 2)>>
}

// -----

// Only in MLIR 22: later releases refuse this themselves.
shard.grid @g(shape = 2)
// CHECK-LABEL: @strided_operand
// CHECK: mpi.allreduce
func.func @strided_operand(%x: memref<4xf32, strided<[2]>>) -> memref<4xf32> {
  %0 = shard.all_reduce %x on @g grid_axes = [0] : memref<4xf32, strided<[2]>> -> memref<4xf32>
  return %0 : memref<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @strided
// CHECK: mpi.send
func.func @strided(%x: memref<6xf32, strided<[2]>, 1>) -> memref<6xf32, strided<[2]>, 1> {
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [1, 1] : memref<6xf32, strided<[2]>, 1>
  return %0 : memref<6xf32, strided<[2]>, 1>
}
