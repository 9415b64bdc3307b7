// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @empty(%x: memref<8xf32>, %w: memref<2xf32>, %y: memref<3xf32>) {
  // expected-error @+1 {{has length 0, but the op has 3 operands [linalg-memoized-maps]}}
  linalg.conv_1d {linalg.memoized_indexing_maps = []} ins(%x, %w : memref<8xf32>, memref<2xf32>) outs(%y : memref<3xf32>)
  return
}

// -----

func.func @number(%x: memref<8xf32>, %w: memref<2xf32>, %y: memref<3xf32>) {
  // expected-error @+1 {{holds something other than maps [linalg-memoized-maps]}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [1, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>]} ins(%x, %w : memref<8xf32>, memref<2xf32>) outs(%y : memref<3xf32>)
  return
}

// -----

func.func @three_loops(%x: memref<8xf32>, %w: memref<2xf32>, %y: memref<3xf32>) {
  // expected-error @+1 {{but the op has 2 loops [linalg-memoized-maps]}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(i, k, j) -> (i + j)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>]} ins(%x, %w : memref<8xf32>, memref<2xf32>) outs(%y : memref<3xf32>)
  return
}

// -----

func.func @own_maps(%x: memref<8xf32>, %w: memref<2xf32>, %y: memref<3xf32>) {
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(i, k) -> (i + k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>]} ins(%x, %w : memref<8xf32>, memref<2xf32>) outs(%y : memref<3xf32>)
  return
}
