// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-to-llvm

func.func @widens(%m: memref<2xi32>) -> memref<2xindex> {
  // expected-error @+1 {{would have to convert each element of 'memref<2xi32>' [lower-arith-buffer-cast]}}
  %r = arith.index_cast %m : memref<2xi32> to memref<2xindex>
  return %r : memref<2xindex>
}

// -----

func.func @same_width(%m: memref<2xi64>) -> memref<2xindex> {
  %r = arith.index_cast %m : memref<2xi64> to memref<2xindex>
  return %r : memref<2xindex>
}
