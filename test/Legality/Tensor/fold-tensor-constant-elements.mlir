// RUN: harden-opt %s --split-input-file --verify-diagnostics --canonicalize --harden-remarks | FileCheck %s

// CHECK-LABEL: func @poison(
func.func @poison() -> tensor<2xi32> {
  // CHECK: %[[POISON:.*]] = ub.poison
  // CHECK: tensor.from_elements %[[POISON]], %{{.*}} : tensor<2xi32>
  %a = ub.poison : i32
  %b = arith.constant 7 : i32
  // expected-remark @+1 {{would store #ub.poison as a dense element of type 'i32' [fold-tensor-constant-elements]}}
  %r = tensor.from_elements %a, %b : tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// CHECK-LABEL: func @complex_poison(
func.func @complex_poison() -> tensor<1xcomplex<f32>> {
  // CHECK: %[[POISON:.*]] = ub.poison
  // CHECK: tensor.from_elements %[[POISON]] :
  %a = ub.poison : complex<f32>
  // expected-remark @+1 {{would store #ub.poison as a dense element of type 'complex<f32>' [fold-tensor-constant-elements]}}
  %r = tensor.from_elements %a : tensor<1xcomplex<f32>>
  return %r : tensor<1xcomplex<f32>>
}

// -----

// CHECK-LABEL: func @vector(
func.func @vector() -> tensor<1xvector<2xf32>> {
  // CHECK: %[[A:.*]] = arith.constant dense<1.000000e+00> : vector<2xf32>
  // CHECK: tensor.from_elements %[[A]] :
  %a = arith.constant dense<1.0> : vector<2xf32>
  // expected-remark @+1 {{would store dense<1.000000e+00> : vector<2xf32> as a dense element of type 'vector<2xf32>' [fold-tensor-constant-elements]}}
  %r = tensor.from_elements %a : tensor<1xvector<2xf32>>
  return %r : tensor<1xvector<2xf32>>
}

// -----

// CHECK-LABEL: func @opaque(
func.func @opaque() -> tensor<1x!shape.size> {
  // CHECK: %[[A:.*]] = shape.const_size 3
  // CHECK: tensor.from_elements %[[A]] :
  %a = shape.const_size 3
  // expected-remark @+1 {{would store 3 : index as a dense element of type '!shape.size' [fold-tensor-constant-elements]}}
  %r = tensor.from_elements %a : tensor<1x!shape.size>
  return %r : tensor<1x!shape.size>
}

// -----

// CHECK-LABEL: func @splat(
func.func @splat() -> tensor<2x!shape.size> {
  // CHECK: %[[A:.*]] = shape.const_size 3
  // CHECK: tensor.splat %[[A]] :
  %a = shape.const_size 3
  // expected-remark @+1 {{would store 3 : index as a dense element of type '!shape.size' [fold-tensor-constant-elements]}}
  %r = tensor.splat %a : tensor<2x!shape.size>
  return %r : tensor<2x!shape.size>
}

// -----

// CHECK-LABEL: func @strings(
func.func @strings() -> tensor<2x1x!shape.size> {
  // CHECK: %[[A:.*]] = arith.constant dense<["a", "b"]>
  // CHECK: tensor.expand_shape %[[A]]
  %a = arith.constant dense<["a", "b"]> : tensor<2x!shape.size>
  // expected-remark @+1 {{would reuse the bits of a constant for elements of type '!shape.size' [fold-tensor-constant-elements]}}
  %r = tensor.expand_shape %a [[0, 1]] output_shape [2, 1] : tensor<2x!shape.size> into tensor<2x1x!shape.size>
  return %r : tensor<2x1x!shape.size>
}

// -----

// CHECK-LABEL: func @quantized_slice(
func.func @quantized_slice() -> tensor<2x!quant.uniform<i8:f32, 1.0>> {
  // CHECK: %[[A:.*]] = "tosa.const"() <{values = dense<3> : tensor<4xi8>}>
  // CHECK: tensor.extract_slice %[[A]][0] [2] [1]
  %a = "tosa.const"() <{values = dense<3> : tensor<4xi8>}> : () -> tensor<4x!quant.uniform<i8:f32, 1.0>>
  // expected-remark @+1 {{would reuse the bits of a constant for elements of type '!quant.uniform<i8:f32, 1.000000e+00>' [fold-tensor-constant-elements]}}
  %r = tensor.extract_slice %a[0] [2] [1] : tensor<4x!quant.uniform<i8:f32, 1.0>> to tensor<2x!quant.uniform<i8:f32, 1.0>>
  return %r : tensor<2x!quant.uniform<i8:f32, 1.0>>
}

// -----

// CHECK-LABEL: func @quantized_collapse(
func.func @quantized_collapse() -> tensor<4x!quant.uniform<i8:f32, 1.0>> {
  // CHECK: %[[A:.*]] = "tosa.const"() <{values = dense<3> : tensor<2x2xi8>}>
  // CHECK: tensor.collapse_shape %[[A]]
  %a = "tosa.const"() <{values = dense<3> : tensor<2x2xi8>}> : () -> tensor<2x2x!quant.uniform<i8:f32, 1.0>>
  // expected-remark @+1 {{would reuse the bits of a constant for elements of type '!quant.uniform<i8:f32, 1.000000e+00>' [fold-tensor-constant-elements]}}
  %r = tensor.collapse_shape %a [[0, 1]] : tensor<2x2x!quant.uniform<i8:f32, 1.0>> into tensor<4x!quant.uniform<i8:f32, 1.0>>
  return %r : tensor<4x!quant.uniform<i8:f32, 1.0>>
}

// -----

// CHECK-LABEL: func @complex(
func.func @complex() -> tensor<1xcomplex<f32>> {
  // CHECK: arith.constant dense<(1.000000e+00,2.000000e+00)>
  %a = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %r = tensor.from_elements %a : tensor<1xcomplex<f32>>
  return %r : tensor<1xcomplex<f32>>
}

// -----

// Only in MLIR 22: later releases do not fold this.
// CHECK-LABEL: func @same_width(
func.func @same_width() -> tensor<2xi64> {
  // CHECK: arith.constant dense<1> : tensor<2xi64>
  %a = llvm.mlir.constant(1 : index) : i64
  %r = tensor.splat %a : tensor<2xi64>
  return %r : tensor<2xi64>
}
