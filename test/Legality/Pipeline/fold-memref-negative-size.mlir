// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

func.func @negative(%m: memref<8xi32>) -> memref<?xi32> {
  %n = arith.constant -1 : index
  // expected-remark @+1 {{would make the constant -1 static [fold-memref-negative-size]}}
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<8xi32> to memref<?xi32>
  return %r : memref<?xi32>
}

// -----

func.func @view(%m: memref<8xi8>, %i: index) -> memref<?xi32> {
  %n = arith.constant -2 : index
  // expected-remark @+1 {{would make the constant -2 static [fold-memref-negative-size]}}
  %r = memref.view %m[%i][%n] : memref<8xi8> to memref<?xi32>
  return %r : memref<?xi32>
}

// -----

// CHECK-LABEL: @zero
// CHECK: sizes: [0]
func.func @zero(%m: memref<8xi32>) -> memref<?xi32> {
  %n = arith.constant 0 : index
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<8xi32> to memref<?xi32>
  return %r : memref<?xi32>
}

// -----

// The pattern comes with the GPU dialect.
func.func @dimension(%m: memref<4xi32>) -> index {
  gpu.barrier
  %n = arith.constant -1 : index
  // expected-remark @+1 {{would look up dimension -1 [fold-memref-negative-size]}}
  %r = memref.dim %m, %n : memref<4xi32>
  return %r : index
}
