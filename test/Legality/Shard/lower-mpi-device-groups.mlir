// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-shard-to-mpi --harden-repair=none | FileCheck %s

shard.grid @g(shape = 2x2x2)
func.func @last_axis_ignored(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{over grid_axes [1] would also combine devices that differ on axis 2 [lower-mpi-device-groups]}}
  %0 = shard.all_reduce %x on @g grid_axes = [1] : tensor<4xf32> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2x2)
func.func @no_axes(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{over grid_axes [] would also combine devices that differ on axis 1 [lower-mpi-device-groups]}}
  %0 = shard.all_reduce %x on @g : tensor<4xf32> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2x4x2x2)
func.func @weights_too_small(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{over grid_axes [2, 3] would also combine devices that differ on axis 0 [lower-mpi-device-groups]}}
  %0 = shard.all_reduce %x on @g grid_axes = [2, 3] : tensor<4xf32> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2x3x4)
// CHECK-LABEL: @one_other_axis
// CHECK: mpi.comm_split
func.func @one_other_axis(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = shard.all_reduce %x on @g grid_axes = [0, 1] : tensor<4xf32> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2x2x1)
// CHECK-LABEL: @other_axis_has_one_device
// CHECK: mpi.comm_split
func.func @other_axis_has_one_device(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = shard.all_reduce %x on @g grid_axes = [1] : tensor<4xf32> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

shard.grid @g(shape = 2x2x2x2)
// CHECK-LABEL: @weights_large_enough
// CHECK: mpi.comm_split
func.func @weights_large_enough(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = shard.all_reduce %x on @g grid_axes = [2, 3] : tensor<4xf32> -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
