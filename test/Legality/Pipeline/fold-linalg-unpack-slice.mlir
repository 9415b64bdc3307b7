// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

// Only in MLIR 22: later releases have a fix.
func.func @untiled(%s: tensor<6x2x4xf32>, %e: tensor<6x8xf32>) -> tensor<5x8xf32> {
  // expected-remark @+1 {{would take in a slice of dimension 0, which is not tiled [fold-linalg-unpack-slice]}}
  %u = linalg.unpack %s inner_dims_pos = [1] inner_tiles = [4] into %e : tensor<6x2x4xf32> -> tensor<6x8xf32>
  %r = tensor.extract_slice %u[0, 0] [5, 8] [1, 1] : tensor<6x8xf32> to tensor<5x8xf32>
  return %r : tensor<5x8xf32>
}

// -----

// CHECK-LABEL: @tiled
// CHECK: linalg.unpack {{.*}} -> tensor<6x7xf32>
func.func @tiled(%s: tensor<6x2x4xf32>, %e: tensor<6x8xf32>) -> tensor<6x7xf32> {
  %u = linalg.unpack %s inner_dims_pos = [1] inner_tiles = [4] into %e : tensor<6x2x4xf32> -> tensor<6x8xf32>
  %r = tensor.extract_slice %u[0, 0] [6, 7] [1, 1] : tensor<6x8xf32> to tensor<6x7xf32>
  return %r : tensor<6x7xf32>
}
