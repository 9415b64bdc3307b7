// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-tensor-subset-ops | FileCheck %s

// CHECK-LABEL: @greater(
// CHECK: tosa.greater
// FOLDS-TO: dense<true> : tensor<2xi1>
func.func @greater() -> tensor<2xi1> {
  %a = "tosa.const"() <{values = dense<200> : tensor<2xui8>}> : () -> tensor<2xui8>
  %b = "tosa.const"() <{values = dense<1> : tensor<2xui8>}> : () -> tensor<2xui8>
  // expected-remark @+1 {{would compare 200 and 1 as signed [fold-tosa-unsigned-order]}}
  %r = tosa.greater %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// -----

// CHECK-LABEL: @greater_equal(
// CHECK: tosa.greater_equal
// FOLDS-TO: dense<false> : tensor<2xi1>
func.func @greater_equal() -> tensor<2xi1> {
  %a = "tosa.const"() <{values = dense<1> : tensor<2xui16>}> : () -> tensor<2xui16>
  %b = "tosa.const"() <{values = dense<40000> : tensor<2xui16>}> : () -> tensor<2xui16>
  // expected-remark @+1 {{would compare 1 and 40000 as signed [fold-tosa-unsigned-order]}}
  %r = tosa.greater_equal %a, %b : (tensor<2xui16>, tensor<2xui16>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// -----

// CHECK-LABEL: @both_high(
// CHECK-NEXT: dense<true>
func.func @both_high() -> tensor<2xi1> {
  %a = "tosa.const"() <{values = dense<200> : tensor<2xui8>}> : () -> tensor<2xui8>
  %b = "tosa.const"() <{values = dense<130> : tensor<2xui8>}> : () -> tensor<2xui8>
  %r = tosa.greater %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}
