// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --expand-strided-metadata

func.func @dynamic_strides(%m: memref<2x3x2x2xi32, strided<[?, ?, ?, ?]>>, %i: index) -> i32 {
  // expected-remark @+1 {{which dimensions of size 1 it drops; repaired: dropped them with a 'memref.reinterpret_cast' [lower-memref-dropped-dims]}}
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
