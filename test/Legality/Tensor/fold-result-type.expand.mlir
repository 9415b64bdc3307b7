// RUN: harden-opt %s --split-input-file --verify-diagnostics --canonicalize --harden-remarks | FileCheck %s

// Only in MLIR 22: later releases have a fix.
// CHECK-LABEL: func @constant(
func.func @constant(%n: index) -> tensor<?x1xf32> {
  // CHECK: %[[X:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
  // CHECK: tensor.expand_shape %[[X]] [] output_shape [%arg0, 1]
  %x = arith.constant dense<1.0> : tensor<f32>
  // expected-remark @+2 {{would fold to a constant, but its result 'tensor<?x1xf32>' has no static shape [fold-result-type]}}
  // expected-remark @+1 {{would become a constant of type 'tensor<?x1xf32>' [fold-result-type]}}
  %r = tensor.expand_shape %x [] output_shape [%n, 1] : tensor<f32> into tensor<?x1xf32>
  return %r : tensor<?x1xf32>
}

// -----

// CHECK-LABEL: func @splat(
func.func @splat(%v: f32, %n: index) -> tensor<?xf32> {
  // CHECK: %[[X:.*]] = tensor.splat %arg0 : tensor<f32>
  // CHECK: tensor.expand_shape %[[X]] [] output_shape [%arg1]
  %x = tensor.splat %v : tensor<f32>
  // expected-remark @+1 {{would become a splat of type 'tensor<?xf32>' with no sizes [fold-result-type]}}
  %r = tensor.expand_shape %x [] output_shape [%n] : tensor<f32> into tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: func @static(
func.func @static(%v: f32) -> tensor<1xf32> {
  // CHECK-NEXT: tensor.splat %arg0 : tensor<1xf32>
  %x = tensor.splat %v : tensor<f32>
  %r = tensor.expand_shape %x [] output_shape [1] : tensor<f32> into tensor<1xf32>
  return %r : tensor<1xf32>
}
