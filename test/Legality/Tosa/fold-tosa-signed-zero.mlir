// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-tensor-subset-ops | FileCheck %s

// CHECK-LABEL: @sum(
// CHECK: tosa.add
// FOLDS-TO: dense<[0.000000e+00, 1.000000e+00]> : tensor<2xf32>
func.func @sum() -> tensor<2xf32> {
  %x = "tosa.const"() <{values = dense<[-0.0, 1.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  // expected-remark @+1 {{would fold to an operand that holds -0.0 where the result is 0.0 [fold-tosa-signed-zero]}}
  %r = tosa.add %x, %z : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @difference(
// CHECK: tosa.sub
// FOLDS-TO: dense<0.000000e+00> : tensor<2xf32>
func.func @difference() -> tensor<2xf32> {
  %z = "tosa.const"() <{values = dense<-0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  // expected-remark @+1 {{would fold to an operand that holds -0.0 where the result is 0.0 [fold-tosa-signed-zero]}}
  %r = tosa.sub %z, %z : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @product(
// CHECK: tosa.mul
// FOLDS-TO: dense<[-0.000000e+00, 0.000000e+00]> : tensor<2xf32>
func.func @product() -> tensor<2xf32> {
  %x = "tosa.const"() <{values = dense<[-2.0, 1.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-remark @+1 {{would fold to a zero of the wrong sign, as the other operand holds a negative number [fold-tosa-signed-zero]}}
  %r = tosa.mul %x, %z, %s : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @true_identity(
// CHECK-NEXT: dense<[-0.000000e+00, 1.000000e+00]>
// CHECK-NEXT: return
func.func @true_identity() -> tensor<2xf32> {
  %x = "tosa.const"() <{values = dense<[-0.0, 1.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %r = tosa.sub %x, %z : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
