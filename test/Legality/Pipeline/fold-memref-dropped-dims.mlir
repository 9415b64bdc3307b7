// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-memref-alias-ops | FileCheck %s

func.func @dynamic_strides(%m: memref<2x3x2x2xi32, strided<[?, ?, ?, ?]>>, %i: index) -> i32 {
  %s = memref.subview %m[0, 0, 0, 0] [1, 3, 1, 2] [1, 1, 1, 1] : memref<2x3x2x2xi32, strided<[?, ?, ?, ?]>> to memref<1x3x2xi32, strided<[?, ?, ?]>>
  // expected-remark @+1 {{would drop other dimensions than 'memref<1x3x2xi32, strided<[?, ?, ?]>>' does [fold-memref-dropped-dims]}}
  %r = memref.load %s[%i, %i, %i] : memref<1x3x2xi32, strided<[?, ?, ?]>>
  return %r : i32
}

// -----

func.func @dim(%m: memref<?x?x?xi32, strided<[?, ?, ?]>>, %n: index) -> index {
  %one = arith.constant 1 : index
  %s = memref.subview %m[0, 0, 0] [1, %n, 1] [1, 1, 1] : memref<?x?x?xi32, strided<[?, ?, ?]>> to memref<1x?xi32, strided<[?, ?]>>
  // expected-remark @+1 {{would drop other dimensions than 'memref<1x?xi32, strided<[?, ?]>>' does [fold-memref-dropped-dims]}}
  %r = memref.dim %s, %one : memref<1x?xi32, strided<[?, ?]>>
  return %r : index
}

// -----

// CHECK-LABEL: @static_strides
// CHECK-NOT: memref.subview
func.func @static_strides(%m: memref<2x3x2x2xi32>, %i: index) -> i32 {
  %s = memref.subview %m[0, 0, 0, 0] [1, 3, 1, 2] [1, 1, 1, 1] : memref<2x3x2x2xi32> to memref<1x3x2xi32, strided<[12, 4, 1]>>
  %r = memref.load %s[%i, %i, %i] : memref<1x3x2xi32, strided<[12, 4, 1]>>
  return %r : i32
}
