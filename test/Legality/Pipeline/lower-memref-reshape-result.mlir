// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-to-llvm

func.func @unranked(%m: memref<4xf32>, %s: memref<2xi32>) -> memref<*xf32> {
  // expected-remark @+1 {{repaired: rewrote it as a 'memref.reinterpret_cast' [lower-memref-reshape-result]}}
  %r = memref.reshape %m(%s) : (memref<4xf32>, memref<2xi32>) -> memref<*xf32>
  return %r : memref<*xf32>
}

// -----

func.func @dynamic(%m: memref<4xf32>, %s: memref<2xi32>) -> memref<2x?xf32> {
  // expected-remark @+1 {{repaired: rewrote it as a 'memref.reinterpret_cast' [lower-memref-reshape-result]}}
  %r = memref.reshape %m(%s) : (memref<4xf32>, memref<2xi32>) -> memref<2x?xf32>
  return %r : memref<2x?xf32>
}

// -----

func.func @static(%m: memref<4xf32>, %s: memref<2xi32>) -> memref<2x2xf32> {
  %r = memref.reshape %m(%s) : (memref<4xf32>, memref<2xi32>) -> memref<2x2xf32>
  return %r : memref<2x2xf32>
}

// -----

func.func @dynamic_length(%m: memref<4xf32>, %s: memref<?xi32>) -> memref<*xf32> {
  %r = memref.reshape %m(%s) : (memref<4xf32>, memref<?xi32>) -> memref<*xf32>
  return %r : memref<*xf32>
}
