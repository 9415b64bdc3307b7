// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2)
func.func @floats(%x: tensor<4xf32>, %init: tensor<f32>) -> tensor<f32> {
  %0 = linalg.reduce { arith.maximumf } ins(%x : tensor<4xf32>) outs(%init : tensor<f32>) dimensions = [0]
  // expected-error @+1 {{could lose a NaN that one device has found [lower-mpi-nan-extremum]}}
  %1 = shard.all_reduce %0 on @g grid_axes = [0] reduction = max : tensor<f32> -> tensor<f32>
  return %1 : tensor<f32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @integers
// CHECK: mpi.allreduce({{.*}}MPI_MAX
func.func @integers(%x: tensor<4xi32>, %init: tensor<i32>) -> tensor<i32> {
  %0 = linalg.reduce { arith.maxsi } ins(%x : tensor<4xi32>) outs(%init : tensor<i32>) dimensions = [0]
  %1 = shard.all_reduce %0 on @g grid_axes = [0] reduction = max : tensor<i32> -> tensor<i32>
  return %1 : tensor<i32>
}
