// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-to-llvm | FileCheck %s

func.func @tf32(%m: memref<*xtf32>) -> index {
  // expected-error @+1 {{reads 'memref<*xtf32>', which LLVM cannot hold [lower-memref-rank-element]}}
  %r = memref.rank %m : memref<*xtf32>
  return %r : index
}

// -----

// CHECK-LABEL: @f32
// CHECK-NOT: memref.rank
func.func @f32(%m: memref<*xf32>) -> index {
  %r = memref.rank %m : memref<*xf32>
  return %r : index
}
