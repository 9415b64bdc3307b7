// RUN: harden-opt %s --split-input-file --verify-diagnostics --canonicalize --harden-remarks | FileCheck %s

// CHECK-LABEL: func @chain(
func.func @chain(%x: tensor<6xf32>, %shape: tensor<1xindex>) -> tensor<4xf32> {
  // CHECK-NEXT: %[[X:.*]] = tensor.reshape %arg0(%arg1)
  // CHECK-NEXT: tensor.reshape %[[X]](%arg1)
  %0 = tensor.reshape %x(%shape) : (tensor<6xf32>, tensor<1xindex>) -> tensor<?xf32>
  // expected-remark @+1 {{would reshape 'tensor<6xf32>' into 'tensor<4xf32>' [fold-tensor-size-conflict]}}
  %r = tensor.reshape %0(%shape) : (tensor<?xf32>, tensor<1xindex>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: func @chain_agrees(
func.func @chain_agrees(%x: tensor<2x2xf32>, %shape: tensor<1xindex>) -> tensor<4xf32> {
  // CHECK-NEXT: tensor.reshape %arg0(%arg1) : (tensor<2x2xf32>, tensor<1xindex>) -> tensor<4xf32>
  %0 = tensor.reshape %x(%shape) : (tensor<2x2xf32>, tensor<1xindex>) -> tensor<?xf32>
  %r = tensor.reshape %0(%shape) : (tensor<?xf32>, tensor<1xindex>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: func @negative_size(
func.func @negative_size(%x: tensor<6xf32>) -> tensor<?x3xf32> {
  // CHECK: output_shape [%c-2, 3] : tensor<?xf32> into tensor<?x3xf32>
  %n = arith.constant -2 : index
  %0 = tensor.cast %x : tensor<6xf32> to tensor<?xf32>
  // expected-remark @+1 {{would give dimension 0 the size -2 [fold-tensor-size-conflict]}}
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 3] : tensor<?xf32> into tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// -----

// CHECK-LABEL: func @overflowing_size(
func.func @overflowing_size(%x: tensor<6xf32>) -> tensor<?x4xf32> {
  // CHECK: tensor<?xf32> into tensor<?x4xf32>
  %n = arith.constant 4611686018427387904 : index
  %0 = tensor.cast %x : tensor<6xf32> to tensor<?xf32>
  // expected-remark @+1 {{would need a source size beyond 64 bits [fold-tensor-size-conflict]}}
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  return %r : tensor<?x4xf32>
}

// -----

// CHECK-LABEL: func @collapse_of_cast(
func.func @collapse_of_cast(%x: tensor<5xf32>) -> tensor<f32> {
  // CHECK: tensor<?xf32> into tensor<f32>
  %0 = tensor.cast %x : tensor<5xf32> to tensor<?xf32>
  // expected-remark @+1 {{would reshape 'tensor<5xf32>' into 'tensor<f32>' [fold-tensor-size-conflict]}}
  %r = tensor.collapse_shape %0 [] : tensor<?xf32> into tensor<f32>
  return %r : tensor<f32>
}

// -----

// CHECK-LABEL: func @collapse_of_unit_cast(
func.func @collapse_of_unit_cast(%x: tensor<1xf32>) -> tensor<f32> {
  // CHECK-NEXT: tensor.collapse_shape %arg0 [] : tensor<1xf32> into tensor<f32>
  %0 = tensor.cast %x : tensor<1xf32> to tensor<?xf32>
  %r = tensor.collapse_shape %0 [] : tensor<?xf32> into tensor<f32>
  return %r : tensor<f32>
}

// -----

// Only without assertions, which cannot count the elements.
// CHECK-LABEL: func @collapse_overflows(
func.func @collapse_overflows(%x: tensor<4294967296x4294967296xf32>) -> tensor<?xf32> {
  // CHECK: tensor<?x?xf32> into tensor<?xf32>
  %0 = tensor.cast %x : tensor<4294967296x4294967296xf32> to tensor<?x?xf32>
  // expected-remark @+1 {{would reshape 'tensor<4294967296x4294967296xf32>' into 'tensor<?xf32>' [fold-tensor-size-conflict]}}
  %r = tensor.collapse_shape %0 [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: func @two_collapses(
func.func @two_collapses(%x: tensor<5x?xf32>) -> tensor<f32> {
  // CHECK-COUNT-2: tensor.collapse_shape
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<5x?xf32> into tensor<?xf32>
  // expected-remark @+1 {{would reshape 'tensor<5x?xf32>' into 'tensor<f32>' [fold-tensor-size-conflict]}}
  %r = tensor.collapse_shape %0 [] : tensor<?xf32> into tensor<f32>
  return %r : tensor<f32>
}

// -----

// CHECK-LABEL: func @two_expansions(
func.func @two_expansions(%x: tensor<f32>, %n: index) -> tensor<?x4xf32> {
  // CHECK-COUNT-2: tensor.expand_shape
  %0 = tensor.expand_shape %x [] output_shape [%n] : tensor<f32> into tensor<?xf32>
  // expected-remark @+1 {{would reshape 'tensor<f32>' into 'tensor<?x4xf32>' [fold-tensor-size-conflict]}}
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  return %r : tensor<?x4xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
// CHECK-LABEL: func @collapse_of_expand(
func.func @collapse_of_expand(%x: tensor<24xf32>) -> tensor<2x12xf32> {
  // CHECK: tensor.expand_shape
  // CHECK-NEXT: tensor.collapse_shape
  %n = arith.constant 7 : index
  %0 = tensor.expand_shape %x [[0, 1, 2]] output_shape [2, %n, 4] : tensor<24xf32> into tensor<2x3x4xf32>
  // expected-remark @+1 {{would give dimension 1 of 'tensor<2x12xf32>' a size that it cannot have [fold-tensor-size-conflict]}}
  %r = tensor.collapse_shape %0 [[0], [1, 2]] : tensor<2x3x4xf32> into tensor<2x12xf32>
  return %r : tensor<2x12xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
// CHECK-LABEL: func @collapse_of_expand_agrees(
func.func @collapse_of_expand_agrees(%x: tensor<24xf32>) -> tensor<2x12xf32> {
  // CHECK-NEXT: output_shape [2, 12] : tensor<24xf32> into tensor<2x12xf32>
  %n = arith.constant 3 : index
  %0 = tensor.expand_shape %x [[0, 1, 2]] output_shape [2, %n, 4] : tensor<24xf32> into tensor<2x3x4xf32>
  %r = tensor.collapse_shape %0 [[0], [1, 2]] : tensor<2x3x4xf32> into tensor<2x12xf32>
  return %r : tensor<2x12xf32>
}
