// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-to-llvm

func.func @other_space(%m: memref<4xf32, 3>) {
  // expected-remark @+1 {{repaired: cast it to the default space [lower-memref-dealloc-space]}}
  memref.dealloc %m : memref<4xf32, 3>
  return
}

// -----

func.func @default_space(%m: memref<4xf32>) {
  memref.dealloc %m : memref<4xf32>
  return
}
