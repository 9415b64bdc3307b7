// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-to-llvm

func.func @contraction(%m: memref<2x2xf32>, %out: memref<2x2xf32>) {
  // expected-error @+1 {{has not been lowered to loops [lower-linalg-contraction]}}
  linalg.matmul ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%out : memref<2x2xf32>)
  return
}

// -----

func.func @elementwise(%m: memref<2x2xf32>, %out: memref<2x2xf32>) {
  linalg.add ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%out : memref<2x2xf32>)
  return
}
