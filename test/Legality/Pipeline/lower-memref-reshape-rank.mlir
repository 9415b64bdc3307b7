// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-to-llvm

func.func @static_length(%m: memref<4xf32>, %s: memref<2xindex>) -> memref<*xf32> {
  // expected-remark @+1 {{repaired: gave the result its rank [lower-memref-reshape-rank]}}
  %r = memref.reshape %m(%s) : (memref<4xf32>, memref<2xindex>) -> memref<*xf32>
  return %r : memref<*xf32>
}

// -----

func.func @dynamic_length(%m: memref<4xf32>, %s: memref<?xindex>) -> memref<*xf32> {
  %r = memref.reshape %m(%s) : (memref<4xf32>, memref<?xindex>) -> memref<*xf32>
  return %r : memref<*xf32>
}
