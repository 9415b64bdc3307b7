// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-memref-alias-ops | FileCheck %s

func.func @constant(%m: memref<8xi32>, %n: index) -> memref<3xi32, strided<[1], offset: ?>> {
  %i = arith.constant 2 : index
  %0 = memref.subview %m[0] [6] [1] : memref<8xi32> to memref<6xi32, strided<[1]>>
  // expected-remark @+1 {{would have another offset than 'memref<3xi32, strided<[1], offset: ?>>' [fold-memref-nested-subview]}}
  %1 = memref.subview %0[%i] [3] [1] : memref<6xi32, strided<[1]>> to memref<3xi32, strided<[1], offset: ?>>
  return %1 : memref<3xi32, strided<[1], offset: ?>>
}

// -----

func.func @beyond(%m: memref<8xi32>, %n: index) -> memref<3xi32, strided<[1], offset: ?>> {
  %i = arith.constant 7 : index
  %0 = memref.subview %m[0] [6] [1] : memref<8xi32> to memref<6xi32, strided<[1]>>
  // expected-remark @+1 {{would be out of the bounds of 'memref<8xi32>' [fold-memref-nested-subview]}}
  %1 = memref.subview %0[%i] [3] [1] : memref<6xi32, strided<[1]>> to memref<3xi32, strided<[1], offset: ?>>
  return %1 : memref<3xi32, strided<[1], offset: ?>>
}

// -----

// CHECK-LABEL: @unknown
// CHECK: memref.subview %arg0[%0] [3]
func.func @unknown(%m: memref<8xi32>, %n: index) -> memref<3xi32, strided<[1], offset: ?>> {
  %i = arith.muli %n, %n : index
  %0 = memref.subview %m[0] [6] [1] : memref<8xi32> to memref<6xi32, strided<[1]>>
  %1 = memref.subview %0[%i] [3] [1] : memref<6xi32, strided<[1]>> to memref<3xi32, strided<[1], offset: ?>>
  return %1 : memref<3xi32, strided<[1], offset: ?>>
}
