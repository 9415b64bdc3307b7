// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-legality='for=tosa-narrow-i64-to-i32,tosa-narrow-f64-to-f32' | FileCheck %s
// RUN: not harden-opt %s --split-input-file --tosa-narrow-i64-to-i32 2>&1 | FileCheck %s --check-prefix=NOTE
// RUN: not harden-opt %s --split-input-file --tosa-arith-const-to-tosa-const --inline --tosa-narrow-i64-to-i32 2>/dev/null | FileCheck %s --check-prefix=REMEDY

// NOTE: error: failed to legalize operation 'arith.constant'
// NOTE: note: {{.*}} it is not a TOSA op [lower-narrowable-op]
// NOTE: note: run tosa-arith-const-to-tosa-const first
// REMEDY-LABEL: @arith_constant
// REMEDY: dense<1> : tensor<2xi32>
func.func @arith_constant() -> tensor<2xi64> {
  // expected-error @+1 {{it is not a TOSA op [lower-narrowable-op]}}
  %r = arith.constant dense<1> : tensor<2xi64>
  return %r : tensor<2xi64>
}

// -----

// NOTE: note: run inline first
// REMEDY-LABEL: @caller
func.func private @callee(%a: tensor<2xi64>) -> tensor<2xi64> {
  return %a : tensor<2xi64>
}
func.func @caller(%a: tensor<2xi64>) -> tensor<2xi64> {
  // expected-error @+1 {{it is not a TOSA op [lower-narrowable-op]}}
  %r = call @callee(%a) : (tensor<2xi64>) -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// -----

func.func @large() -> tensor<2xi64> {
  // expected-error @+1 {{the value 2147483648 does not fit in 32 bits [lower-narrowable-op]}}
  %r = "tosa.const"() <{values = dense<[1, 2147483648]> : tensor<2xi64>}> : () -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// -----

func.func @inexact() -> tensor<2xf64> {
  // expected-error @+1 {{the value 1.000000e-01 is not exact in 32 bits [lower-narrowable-op]}}
  %r = "tosa.const"() <{values = dense<0.1> : tensor<2xf64>}> : () -> tensor<2xf64>
  return %r : tensor<2xf64>
}

// -----

func.func @truncate(%a: tensor<2xi64>) -> tensor<2xi16> {
  // expected-error @+1 {{the result type 'i16' is narrower than 'i32' [lower-narrowable-op]}}
  %r = tosa.cast %a : (tensor<2xi64>) -> tensor<2xi16>
  return %r : tensor<2xi16>
}

// -----

func.func @dynamic_axis(%a: tensor<?xf32>) -> tensor<i64> {
  // expected-error @+1 {{an index along axis 0 of 'tensor<?xf32>' may not fit in 32 bits [lower-narrowable-op]}}
  %r = tosa.argmax %a {axis = 0 : i32} : (tensor<?xf32>) -> tensor<i64>
  return %r : tensor<i64>
}

// -----

func.func @bounds(%a: tensor<2xi64>) -> tensor<2xi64> {
  // expected-error @+1 {{the bounds [0, 2147483648] do not fit in 32 bits [lower-narrowable-op]}}
  %r = tosa.clamp %a {min_val = 0 : i64, max_val = 2147483648 : i64} : (tensor<2xi64>) -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// -----

// CHECK-LABEL: @fits
// CHECK: tosa.cast
func.func @fits() -> tensor<2xi32> {
  %c = "tosa.const"() <{values = dense<[1, 2147483647]> : tensor<2xi64>}> : () -> tensor<2xi64>
  %r = tosa.cast %c : (tensor<2xi64>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
