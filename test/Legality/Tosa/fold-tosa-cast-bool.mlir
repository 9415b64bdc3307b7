// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-tensor-subset-ops | FileCheck %s

// CHECK-LABEL: @to_bool(
// CHECK: tosa.cast
// FOLDS-TO: dense<true> : tensor<2xi1>
func.func @to_bool() -> tensor<2xi1> {
  %a = "tosa.const"() <{values = dense<2.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  // expected-remark @+1 {{would fold a value that is not zero to false [fold-tosa-cast-bool]}}
  %r = tosa.cast %a : (tensor<2xf32>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// -----

// CHECK-LABEL: @from_bool(
// CHECK: tosa.cast
// FOLDS-TO: dense<1.000000e+00> : tensor<2xf16>
func.func @from_bool() -> tensor<2xf16> {
  %a = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  // expected-remark @+1 {{would fold true to -1.0 [fold-tosa-cast-bool]}}
  %r = tosa.cast %a : (tensor<2xi1>) -> tensor<2xf16>
  return %r : tensor<2xf16>
}

// -----

// CHECK-LABEL: @negative(
// CHECK-NEXT: dense<true>
func.func @negative() -> tensor<2xi1> {
  %a = "tosa.const"() <{values = dense<-2.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %r = tosa.cast %a : (tensor<2xf32>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// -----

// CHECK-LABEL: @from_false(
// CHECK-NEXT: dense<0.000000e+00>
func.func @from_false() -> tensor<2xf32> {
  %a = "tosa.const"() <{values = dense<false> : tensor<2xi1>}> : () -> tensor<2xi1>
  %r = tosa.cast %a : (tensor<2xi1>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
