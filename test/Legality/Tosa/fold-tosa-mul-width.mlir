// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-tensor-subset-ops | FileCheck %s

// CHECK-LABEL: @overflows(
// CHECK: tosa.mul
// FOLDS-TO: dense<10000> : tensor<2xi32>
func.func @overflows() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense<100> : tensor<2xi8>}> : () -> tensor<2xi8>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-remark @+1 {{would fold 100 * 100 in 'i8', but the product in 'i32' is 10000 [fold-tosa-mul-width]}}
  %r = tosa.mul %a, %a, %s : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// CHECK-LABEL: @negative(
// CHECK: tosa.mul
// FOLDS-TO: dense<-6> : tensor<2xi32>
func.func @negative() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense<-2> : tensor<2xi16>}> : () -> tensor<2xi16>
  %b = "tosa.const"() <{values = dense<3> : tensor<2xi16>}> : () -> tensor<2xi16>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-remark @+1 {{would fold -2 * 3 in 'i16', but the product in 'i32' is -6 [fold-tosa-mul-width]}}
  %r = tosa.mul %a, %b, %s : (tensor<2xi16>, tensor<2xi16>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// CHECK-LABEL: @fits(
// CHECK-NEXT: dense<255>
func.func @fits() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense<15> : tensor<2xi8>}> : () -> tensor<2xi8>
  %b = "tosa.const"() <{values = dense<17> : tensor<2xi8>}> : () -> tensor<2xi8>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %s : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// CHECK-LABEL: @same_width_wraps(
// CHECK-NEXT: dense<131073>
func.func @same_width_wraps() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense<65537> : tensor<2xi32>}> : () -> tensor<2xi32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %a, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
