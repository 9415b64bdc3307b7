// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-tensor-subset-ops | FileCheck %s

// CHECK-LABEL: @lowest(
// CHECK-COUNT-2: tosa.negate
// FOLDS-TO: dense<[-127, 5]> : tensor<2xi8>
func.func @lowest() -> tensor<2xi8> {
  %x = "tosa.const"() <{values = dense<[-128, 5]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %n = tosa.negate %x, %z, %z : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  // expected-remark @+1 {{would cancel a negation that saturates in 'i8' [fold-tosa-negate-saturation]}}
  %r = tosa.negate %n, %z, %z : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}

// -----

// CHECK-LABEL: @unknown(
// CHECK-COUNT-2: tosa.negate
// GIVEN: dense<[-32768, 5]> : tensor<2xi16>
// RETURNS: dense<[-32767, 5]> : tensor<2xi16>
func.func @unknown(%x: tensor<2xi16>) -> tensor<2xi16> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %n = tosa.negate %x, %z, %z : (tensor<2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2xi16>
  // expected-remark @+1 {{would cancel a negation that may saturate in 'i16' [fold-tosa-negate-saturation]}}
  %r = tosa.negate %n, %z, %z : (tensor<2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2xi16>
  return %r : tensor<2xi16>
}

// -----

// CHECK-LABEL: @in_range(
// CHECK-NEXT: dense<[-127, 5]>
// CHECK-NEXT: return
func.func @in_range() -> tensor<2xi8> {
  %x = "tosa.const"() <{values = dense<[-127, 5]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %n = tosa.negate %x, %z, %z : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %r = tosa.negate %n, %z, %z : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}

// -----

// CHECK-LABEL: @overflow_is_undefined(
// CHECK-NEXT: return %arg0
func.func @overflow_is_undefined(%x: tensor<2xi32>) -> tensor<2xi32> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %n = tosa.negate %x, %z, %z : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %r = tosa.negate %n, %z, %z : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// CHECK-LABEL: @float(
// CHECK-NEXT: return %arg0
func.func @float(%x: tensor<2xf32>) -> tensor<2xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %n = tosa.negate %x, %z, %z : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  %r = tosa.negate %n, %z, %z : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
