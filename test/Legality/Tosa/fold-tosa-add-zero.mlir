// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

// CHECK-LABEL: @unknown(
// CHECK: tosa.add
func.func @unknown(%x: tensor<2xf32>) -> tensor<2xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  // expected-remark @+1 {{would fold to an operand that may hold -0.0 where the result is 0.0 [fold-tosa-add-zero]}}
  %r = tosa.add %z, %x : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @negative_zero(
// CHECK-NEXT: return %arg0
func.func @negative_zero(%x: tensor<2xf32>) -> tensor<2xf32> {
  %z = "tosa.const"() <{values = dense<-0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %r = tosa.add %x, %z : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
