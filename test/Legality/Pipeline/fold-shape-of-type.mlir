// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

func.func @buffer(%m: memref<?xf32>, %i: index) -> index {
  %s = shape.shape_of %m : memref<?xf32> -> tensor<1xindex>
  // expected-remark @+1 {{would become a 'tensor.dim' of 'memref<?xf32>' [fold-shape-of-type]}}
  %r = tensor.extract %s[%i] : tensor<1xindex>
  return %r : index
}

// -----

func.func @opaque(%t: tensor<3xf32>) -> !shape.shape {
  // expected-remark @+1 {{would become a 'tensor.cast' to '!shape.shape' [fold-shape-of-type]}}
  %s = shape.shape_of %t : tensor<3xf32> -> !shape.shape
  return %s : !shape.shape
}

// -----

func.func @reshape(%t: tensor<*xf32>, %n: tensor<2xi32>) -> tensor<?xindex> {
  %r = tensor.reshape %t(%n) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  // expected-remark @+1 {{would become an 'arith.index_cast' from 'tensor<2xi32>' to 'tensor<?xindex>' [fold-shape-of-type]}}
  %s = shape.shape_of %r : tensor<*xf32> -> tensor<?xindex>
  return %s : tensor<?xindex>
}

// -----

// CHECK-LABEL: @tensor
// CHECK: tensor.dim
func.func @tensor(%m: tensor<?xf32>, %i: index) -> index {
  %s = shape.shape_of %m : tensor<?xf32> -> tensor<1xindex>
  %r = tensor.extract %s[%i] : tensor<1xindex>
  return %r : index
}
