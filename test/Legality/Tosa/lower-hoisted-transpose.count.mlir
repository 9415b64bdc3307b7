// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-reduce-transposes | FileCheck %s

// UNSUPPORTED: asserts
func.func @wraps() -> tensor<3x4611686018427387904xi32> {
  // expected-error @+1 {{its element count overflows 64 bits [lower-hoisted-transpose]}}
  %0 = "tosa.const"() <{values = dense<1> : tensor<4611686018427387904x3xi32>}> : () -> tensor<4611686018427387904x3xi32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<4611686018427387904x3xi32>) -> tensor<3x4611686018427387904xi32>
  return %1 : tensor<3x4611686018427387904xi32>
}

// -----

// CHECK-LABEL: @fits
// CHECK-NOT: tosa.transpose
func.func @fits() -> tensor<2x4611686018427387903xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<4611686018427387903x2xi32>}> : () -> tensor<4611686018427387903x2xi32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<4611686018427387903x2xi32>) -> tensor<2x4611686018427387903xi32>
  return %1 : tensor<2x4611686018427387903xi32>
}
