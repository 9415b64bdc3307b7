// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

func.func @operand(%a: tensor<2xi32>, %b: tensor<3xf32>) -> tensor<3xf32> {
  %c = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  // expected-remark @+1 {{to be 2, but found 3 [fold-cast-conflict]}}
  %r = linalg.copy ins(%c : tensor<?xi32>) outs(%b : tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @chain(%m: memref<2xi32>) -> memref<3xi32> {
  %0 = memref.cast %m : memref<2xi32> to memref<?xi32>
  // expected-remark @+1 {{would cast 'memref<2xi32>' to 'memref<3xi32>' [fold-cast-conflict]}}
  %1 = memref.cast %0 : memref<?xi32> to memref<3xi32>
  return %1 : memref<3xi32>
}

// -----

func.func @copy(%m: memref<2xi32>, %n: memref<3xi32>) {
  %0 = memref.cast %m : memref<2xi32> to memref<?xi32>
  // expected-remark @+1 {{requires the same shape for all operands [fold-cast-conflict]}}
  memref.copy %0, %n : memref<?xi32> to memref<3xi32>
  return
}

// -----

func.func @subview(%m: memref<2xi32>) -> memref<3xi32, strided<[1]>> {
  %0 = memref.cast %m : memref<2xi32> to memref<?xi32>
  // expected-remark @+1 {{would be out of the bounds of 'memref<2xi32>' [fold-cast-conflict]}}
  %1 = memref.subview %0[0] [3] [1] : memref<?xi32> to memref<3xi32, strided<[1]>>
  return %1 : memref<3xi32, strided<[1]>>
}

// -----

func.func @tile(%s: tensor<8xf32>, %d: tensor<1x0xf32>, %n: index) -> tensor<1x?xf32> {
  %0 = tensor.cast %d : tensor<1x0xf32> to tensor<1x?xf32>
  // expected-remark @+1 {{would get a tile size of 0 [fold-cast-conflict]}}
  %1 = linalg.pack %s inner_dims_pos = [0] inner_tiles = [%n] into %0 : tensor<8xf32> -> tensor<1x?xf32>
  return %1 : tensor<1x?xf32>
}

// -----

// CHECK-LABEL: @agrees
// CHECK-NOT: tensor.cast
func.func @agrees(%a: tensor<3xi32>, %b: tensor<3xf32>) -> tensor<3xf32> {
  %c = tensor.cast %a : tensor<3xi32> to tensor<?xi32>
  %r = linalg.copy ins(%c : tensor<?xi32>) outs(%b : tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @hidden_by_the_first(%a: tensor<?xf32>, %b: tensor<1xf32>, %c: tensor<2xf32>) -> tensor<2xf32> {
  // expected-remark @+1 {{would give one loop the sizes 1 and 2 [fold-cast-conflict]}}
  %r = linalg.add ins(%a, %b : tensor<?xf32>, tensor<1xf32>) outs(%c : tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @clone(%m: memref<2xi32>) -> memref<3xi32> {
  %0 = memref.cast %m : memref<2xi32> to memref<?xi32>
  // expected-remark @+1 {{would clone 'memref<2xi32>' to 'memref<3xi32>' [fold-cast-conflict]}}
  %1 = bufferization.clone %0 : memref<?xi32> to memref<3xi32>
  return %1 : memref<3xi32>
}

// -----

func.func @zero_stride(%m: memref<4xf32>, %i: index) -> memref<2xf32, strided<[0], offset: ?>> {
  %cast = memref.cast %m : memref<4xf32> to memref<?xf32>
  // expected-remark @+1 {{would get no type, as it has a stride of 0 [fold-cast-conflict]}}
  %r = memref.subview %cast[%i] [2] [0] : memref<?xf32> to memref<2xf32, strided<[0], offset: ?>>
  return %r : memref<2xf32, strided<[0], offset: ?>>
}
