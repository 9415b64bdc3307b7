// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @same_width(%x: tensor<4xf16>) -> tensor<4xbf16> {
  // expected-error @+1 {{converts elements from 'f16' to 'bf16' [lower-mpi-element-conversion]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4xf16> -> tensor<4xbf16>
  return %0 : tensor<4xbf16>
}

// -----

shard.grid @g(shape = 2)
func.func @unsigned(%x: tensor<4xui8>) -> tensor<4xui32> {
  // expected-error @+1 {{converts elements from 'ui8' to 'ui32' [lower-mpi-element-conversion]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4xui8> -> tensor<4xui32>
  return %0 : tensor<4xui32>
}

// -----

shard.grid @g(shape = 2)
func.func @complex(%x: tensor<4xcomplex<f32>>) -> tensor<4xf32> {
  // expected-error @+1 {{converts elements from 'complex<f32>' to 'f32' [lower-mpi-element-conversion]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4xcomplex<f32>> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @wider
// CHECK: linalg.copy {{.*}} outs(%{{.*}} : memref<4xf64>)
func.func @wider(%x: tensor<4xf32>) -> tensor<4xf64> {
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4xf32> -> tensor<4xf64>
  return %0 : tensor<4xf64>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @one_type
// CHECK: mpi.allreduce
func.func @one_type(%x: tensor<4xui8>) -> tensor<4xui8> {
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4xui8> -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

shard.grid @g(shape = 2)
func.func @to_complex(%x: tensor<4xf32>) -> tensor<4xcomplex<f32>> {
  // expected-error @+1 {{converts elements from 'f32' to 'complex<f32>' [lower-mpi-element-conversion]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4xf32> -> tensor<4xcomplex<f32>>
  return %0 : tensor<4xcomplex<f32>>
}
