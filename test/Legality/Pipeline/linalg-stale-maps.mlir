// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @other_stride(%x: memref<8xf32>, %w: memref<2xf32>, %y: memref<3xf32>) {
  // expected-error @+1 {{[linalg-stale-maps]}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(i, k) -> (i * 2 + k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>]} ins(%x, %w : memref<8xf32>, memref<2xf32>) outs(%y : memref<3xf32>)
  return
}

// -----

func.func @own_maps(%x: memref<8xf32>, %w: memref<2xf32>, %y: memref<3xf32>) {
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(i, k) -> (i + k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>]} ins(%x, %w : memref<8xf32>, memref<2xf32>) outs(%y : memref<3xf32>)
  return
}
