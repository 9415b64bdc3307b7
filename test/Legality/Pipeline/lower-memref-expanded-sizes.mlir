// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --expand-strided-metadata

func.func @two(%m: memref<?xi32>, %n: index) -> memref<?x?xi32> {
  // expected-remark @+1 {{group 0 has a dynamic size and another; repaired: rewrote it as a 'memref.reinterpret_cast' [lower-memref-expanded-sizes]}}
  %r = memref.expand_shape %m [[0, 1]] output_shape [%n, %n] : memref<?xi32> into memref<?x?xi32>
  return %r : memref<?x?xi32>
}

// -----

func.func @zero(%m: memref<?xi32>, %n: index) -> memref<?x0xi32> {
  // expected-remark @+1 {{group 0 has a dynamic size and a size of 0; repaired: rewrote it as a 'memref.reinterpret_cast' [lower-memref-expanded-sizes]}}
  %r = memref.expand_shape %m [[0, 1]] output_shape [%n, 0] : memref<?xi32> into memref<?x0xi32>
  return %r : memref<?x0xi32>
}

// -----

func.func @one(%m: memref<?xi32>, %n: index) -> memref<?x2xi32> {
  %r = memref.expand_shape %m [[0, 1]] output_shape [%n, 2] : memref<?xi32> into memref<?x2xi32>
  return %r : memref<?x2xi32>
}
