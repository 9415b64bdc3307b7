// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize

func.func @same_strides(%m: memref<1x2x1x1x10xi32>) -> memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>> {
  %0 = memref.cast %m : memref<1x2x1x1x10xi32> to memref<?x2x1x?x10xi32>
  // expected-remark @+1 {{would get strides that leave open which dimensions it drops [fold-memref-dropped-dims]}}
  %1 = memref.subview %0[0, 0, 0, 0, 0] [1, 2, 1, 1, 1] [1, 1, 1, 2, 2] : memref<?x2x1x?x10xi32> to memref<1x2x1xi32, strided<[?, ?, ?]>>
  %2 = memref.cast %1 : memref<1x2x1xi32, strided<[?, ?, ?]>> to memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>
  return %2 : memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>
}

// -----

func.func @unit_step(%m: memref<1x2x1x1x10xi32>) -> memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>> {
  %0 = memref.cast %m : memref<1x2x1x1x10xi32> to memref<?x2x1x?x10xi32>
  %1 = memref.subview %0[0, 0, 0, 0, 0] [1, 2, 1, 1, 1] [1, 1, 1, 1, 2] : memref<?x2x1x?x10xi32> to memref<1x2x1xi32, strided<[?, ?, ?]>>
  %2 = memref.cast %1 : memref<1x2x1xi32, strided<[?, ?, ?]>> to memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>
  return %2 : memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>
}
