// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

func.func @widening_cast(%arg0: tensor<4xui8>) -> tensor<4xi32> {
  // expected-error @+1 {{tosa-to-linalg: 'ui8' would be sign-extended to 'i32' [lower-tosa-unsigned]}}
  %0 = tosa.cast %arg0 : (tensor<4xui8>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

func.func @boolean_clamp(%arg0: tensor<4xi1>) -> tensor<4xi1> {
  // expected-error @+1 {{the bound true would be read as -1, and every result be true [lower-tosa-unsigned]}}
  %0 = tosa.clamp %arg0 {min_val = false, max_val = true} : (tensor<4xi1>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

// -----

func.func @cast_from_float(%arg0: tensor<4xf32>) -> tensor<4xui8> {
  // expected-error @+1 {{tosa-to-linalg: the result would saturate at the signed bounds, not at those of 'ui8' [lower-tosa-unsigned]}}
  %0 = tosa.cast %arg0 : (tensor<4xf32>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

func.func @widening_mul(%arg0: tensor<4xui8>, %arg1: tensor<4xui8>) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg: 'ui8' would be sign-extended to 'i32' [lower-tosa-unsigned]}}
  %1 = tosa.mul %arg0, %arg1, %0 : (tensor<4xui8>, tensor<4xui8>, tensor<1xi8>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

func.func @clamp(%arg0: tensor<4xui8>) -> tensor<4xui8> {
  // expected-error @+1 {{tosa-to-linalg: the bound 128 : ui8 would be read as negative, and become 0 [lower-tosa-unsigned]}}
  %0 = tosa.clamp %arg0 {max_val = 128 : ui8, min_val = 0 : ui8} : (tensor<4xui8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

func.func @rescale(%arg0: tensor<2x3xi8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi8>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg: input_unsigned is true, but input_zp is not a constant and would be sign-extended [lower-tosa-unsigned]}}
  %2 = tosa.rescale %arg0, %0, %1, %arg1, %arg2 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %2 : tensor<2x3xi8>
}

// -----

// CHECK-LABEL: @narrowing_cast(
// CHECK-NOT: tosa.cast
func.func @narrowing_cast(%arg0: tensor<4xui32>) -> tensor<4xi8> {
  %0 = tosa.cast %arg0 : (tensor<4xui32>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// -----

// CHECK-LABEL: @cast_to_float(
// CHECK-NOT: tosa.cast
func.func @cast_to_float(%arg0: tensor<4xui8>) -> tensor<4xf32> {
  %0 = tosa.cast %arg0 : (tensor<4xui8>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// CHECK-LABEL: @cast_that_folds(
// CHECK-NOT: tosa.cast
func.func @cast_that_folds() -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<200> : tensor<4xui8>}> : () -> tensor<4xui8>
  %1 = tosa.cast %0 : (tensor<4xui8>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// CHECK-LABEL: @mul(
// CHECK-NOT: tosa.mul
func.func @mul(%arg0: tensor<4xui8>, %arg1: tensor<4xui8>) -> tensor<4xui8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %arg0, %arg1, %0 : (tensor<4xui8>, tensor<4xui8>, tensor<1xi8>) -> tensor<4xui8>
  return %1 : tensor<4xui8>
}

// -----

// CHECK-LABEL: @low_clamp(
// CHECK-NOT: tosa.clamp
func.func @low_clamp(%arg0: tensor<4xui8>) -> tensor<4xui8> {
  %0 = tosa.clamp %arg0 {max_val = 127 : ui8, min_val = 0 : ui8} : (tensor<4xui8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

// CHECK-LABEL: @rescale_to_wider_signless(
// CHECK-NOT: tosa.rescale
func.func @rescale_to_wider_signless(%arg0: tensor<2x3xui8>) -> tensor<2x3xi16> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xui8>, tensor<1xi32>, tensor<1xi8>, tensor<1xui8>, tensor<1xi16>) -> tensor<2x3xi16>
  return %4 : tensor<2x3xi16>
}

// -----

// CHECK-LABEL: @rescale_unsigned_zero_point(
// CHECK-NOT: tosa.rescale
func.func @rescale_unsigned_zero_point(%arg0: tensor<2x3xui8>, %arg1: tensor<1xui8>, %arg2: tensor<1xi8>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.rescale %arg0, %0, %1, %arg1, %arg2 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xui8>, tensor<1xi32>, tensor<1xi8>, tensor<1xui8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %2 : tensor<2x3xi8>
}

// -----

func.func @rescale_32_bits(%x: tensor<2xi32>, %m: tensor<1xi32>, %s: tensor<1xi8>) -> tensor<2xi32> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{unsigned data of 32 bits would be read as signed [lower-tosa-unsigned]}}
  %0 = tosa.rescale %x, %m, %s, %z, %z {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// CHECK-LABEL: @boolean_clamp_to_true
// CHECK: arith.minsi
func.func @boolean_clamp_to_true(%arg0: tensor<4xi1>) -> tensor<4xi1> {
  %0 = tosa.clamp %arg0 {min_val = true, max_val = true} : (tensor<4xi1>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}
