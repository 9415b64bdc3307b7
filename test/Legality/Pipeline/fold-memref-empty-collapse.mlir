// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-memref-alias-ops | FileCheck %s

func.func @empty(%m: memref<2x0xf32>, %i: index) {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<2x0xf32> into memref<0xf32>
  // expected-remark @+1 {{would divide an index by the size 0 of 'memref<2x0xf32>' [fold-memref-empty-collapse]}}
  %v = memref.load %flat[%i] : memref<0xf32>
  // expected-remark @+1 {{would divide an index by the size 0 of 'memref<2x0xf32>' [fold-memref-empty-collapse]}}
  memref.store %v, %flat[%i] : memref<0xf32>
  return
}

// -----

// CHECK-LABEL: @not_merged
// CHECK-NOT: memref.collapse_shape
func.func @not_merged(%m: memref<2x3x0xf32>, %i: index) -> f32 {
  %flat = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x0xf32> into memref<6x0xf32>
  %v = memref.load %flat[%i, %i] : memref<6x0xf32>
  return %v : f32
}
