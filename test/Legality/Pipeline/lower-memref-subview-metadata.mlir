// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --expand-strided-metadata

func.func @dynamic_strides(%m: memref<2x3x2x2xi32, strided<[?, ?, ?, ?]>>, %i: index) -> i32 {
  // expected-remark @+1 {{which dimensions of size 1 it drops; repaired: rewrote it as a 'memref.reinterpret_cast' [lower-memref-subview-metadata]}}
  %s = memref.subview %m[0, 0, 0, 0] [1, 3, 1, 2] [1, 1, 1, 1] : memref<2x3x2x2xi32, strided<[?, ?, ?, ?]>> to memref<1x3x2xi32, strided<[?, ?, ?]>>
  %r = memref.load %s[%i, %i, %i] : memref<1x3x2xi32, strided<[?, ?, ?]>>
  return %r : i32
}

// -----

func.func @static_strides(%m: memref<2x3x2x2xi32>, %i: index) -> i32 {
  %s = memref.subview %m[0, 0, 0, 0] [1, 3, 1, 2] [1, 1, 1, 1] : memref<2x3x2x2xi32> to memref<1x3x2xi32, strided<[12, 4, 1]>>
  %r = memref.load %s[%i, %i, %i] : memref<1x3x2xi32, strided<[12, 4, 1]>>
  return %r : i32
}

// -----

func.func @negative(%m: memref<8xi32>) -> memref<1xi32, strided<[1], offset: ?>> {
  %i = arith.constant -1 : index
  // expected-remark @+1 {{has a negative offset or size; repaired: rewrote it as a 'memref.reinterpret_cast' [lower-memref-subview-metadata]}}
  %s = memref.subview %m[%i] [1] [1] : memref<8xi32> to memref<1xi32, strided<[1], offset: ?>>
  return %s : memref<1xi32, strided<[1], offset: ?>>
}

// -----

// Only without assertions, which cannot count the elements.
!row = memref<1x1xi8, strided<[9223372036854775807, 1], offset: ?>>
func.func @long_rows(%m: memref<7x9223372036854775807xi8>) -> !row {
  %four = arith.constant 4 : index
  // expected-remark @+1 {{may be out of range; repaired: rewrote it as a 'memref.reinterpret_cast' [lower-memref-subview-metadata]}}
  %s = memref.subview %m[%four, 0] [1, 1] [1, 1] : memref<7x9223372036854775807xi8> to !row
  return %s : !row
}

// -----

func.func @static_stride(%m: memref<18xi32, strided<[2]>>) -> memref<1xi32, strided<[?]>> {
  // expected-remark @+1 {{has an offset or a stride that may be out of range; repaired: rewrote it as a 'memref.reinterpret_cast' [lower-memref-subview-metadata]}}
  %r = memref.subview %m[0] [1] [4611686018427387904] : memref<18xi32, strided<[2]>> to memref<1xi32, strided<[?]>>
  return %r : memref<1xi32, strided<[?]>>
}

// -----

!reversed = memref<4xi32, strided<[-1]>>
func.func @negative_in_type(%m: !reversed) -> memref<2xi32, strided<[-1], offset: -2>> {
  // expected-remark @+1 {{may be out of range; repaired: rewrote it as a 'memref.reinterpret_cast' [lower-memref-subview-metadata]}}
  %r = memref.subview %m[2] [2] [1] : !reversed to memref<2xi32, strided<[-1], offset: -2>>
  return %r : memref<2xi32, strided<[-1], offset: -2>>
}

// -----

!reversed = memref<4xi32, strided<[-1], offset: 2>>
func.func @zero_in_type(%m: !reversed) -> memref<2xi32, strided<[-1]>> {
  %r = memref.subview %m[2] [2] [1] : !reversed to memref<2xi32, strided<[-1]>>
  return %r : memref<2xi32, strided<[-1]>>
}
