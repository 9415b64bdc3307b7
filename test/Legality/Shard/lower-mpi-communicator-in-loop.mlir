// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @loop(%x: memref<4xf32>, %n: index) {
  affine.for %i = 0 to %n {
    // expected-error @+1 {{would leak a communicator in each iteration [lower-mpi-communicator-in-loop]}}
    %0 = shard.all_reduce %x on @g grid_axes = [0] : memref<4xf32> -> memref<4xf32>
    memref.copy %0, %x : memref<4xf32> to memref<4xf32>
  }
  return
}

// -----

shard.grid @g(shape = 2)
func.func @reduce(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{would leak a communicator in each iteration [lower-mpi-communicator-in-loop]}}
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<4xf32> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
func.func @step(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = call @reduce(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
func.func @forever(%x: tensor<4xf32>) {
  cf.br ^again(%x : tensor<4xf32>)
^again(%y: tensor<4xf32>):
  %0 = call @step(%y) : (tensor<4xf32>) -> tensor<4xf32>
  cf.br ^again(%0 : tensor<4xf32>)
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @branch
// CHECK: mpi.allreduce
func.func @branch(%x: memref<4xf32>, %p: i1) {
  scf.if %p {
    %0 = shard.all_reduce %x on @g grid_axes = [0] : memref<4xf32> -> memref<4xf32>
    memref.copy %0, %x : memref<4xf32> to memref<4xf32>
  }
  return
}
