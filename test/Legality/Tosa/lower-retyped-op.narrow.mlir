// RUN: harden-opt %s --split-input-file --verify-diagnostics --tosa-narrow-i64-to-i32=aggressive-rewrite --tosa-narrow-f64-to-f32=aggressive-rewrite | FileCheck %s
// RUN: not harden-opt %s --split-input-file --tosa-narrow-i64-to-i32='aggressive-rewrite convert-function-boundaries' 2>/dev/null | FileCheck %s --check-prefix=REMEDY

tosa.variable @v : tensor<2xi64>
func.func @variable() -> tensor<2xi64> {
  // expected-error @+1 {{when tosa-narrow-i64-to-i32 gives it the type '() -> tensor<2xi32>' [lower-retyped-op]}}
  %r = tosa.variable_read @v : tensor<2xi64>
  return %r : tensor<2xi64>
}

// -----

tosa.variable @v : tensor<2xf64>
func.func @write(%a: tensor<2xf64>) {
  // expected-error @+1 {{when tosa-narrow-f64-to-f32 gives it the type '(tensor<2xf32>) -> ()' [lower-retyped-op]}}
  tosa.variable_write @v, %a : tensor<2xf64>
  return
}

// -----

func.func @narrower_than_operands(%a: tensor<2xi48>) -> tensor<2xi64> {
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error-re @+1 {{invalid data type size{{.*}} [lower-retyped-op]}}
  %r = tosa.mul %a, %a, %s : (tensor<2xi48>, tensor<2xi48>, tensor<1xi8>) -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// -----

// REMEDY: @scalar(%arg0: i32,
func.func @scalar(%a: i64, %m: i32, %s: i8) {
  // expected-error @+1 {{an operand is a scalar of 64 bits, which tosa.cast cannot narrow [lower-retyped-op]}}
  %x = tosa.apply_scale %a, %m, %s {rounding_mode = SINGLE_ROUND} : (i64, i32, i8) -> i32
  return
}

// -----

// CHECK-LABEL: @product
// CHECK: tosa.mul {{.*}} -> tensor<2xi32>
func.func @product(%a: tensor<2xi64>) -> tensor<2xi64> {
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %a, %s : (tensor<2xi64>, tensor<2xi64>, tensor<1xi8>) -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// -----

// CHECK-LABEL: @clamp
// CHECK: max_val = 6.000000e+00 : f32
func.func @clamp(%a: tensor<2xf64>) -> tensor<2xf64> {
  %r = tosa.clamp %a {min_val = 0.0 : f64, max_val = 6.0 : f64} : (tensor<2xf64>) -> tensor<2xf64>
  return %r : tensor<2xf64>
}
