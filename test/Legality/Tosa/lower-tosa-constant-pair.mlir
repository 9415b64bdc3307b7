// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

func.func @negate(%arg0: tensor<4xi8>, %arg1: tensor<1xi8>) -> tensor<4xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg: input1_zp is a constant, but output_zp is not [lower-tosa-constant-pair]}}
  %1 = tosa.negate %arg0, %0, %arg1 : (tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  return %1 : tensor<4xi8>
}

// -----

// GIVEN: dense<8> : tensor<2x3xi8>
// GIVEN: dense<1024> : tensor<1xi32>
// RETURNS: dense<16> : tensor<2x3xi8>
func.func @rescale(%arg0: tensor<2x3xi8>, %arg1: tensor<1xi32>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg: the shift is a constant, but the multiplier is not [lower-tosa-constant-pair]}}
  %3 = tosa.rescale %arg0, %arg1, %0, %1, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %3 : tensor<2x3xi8>
}

// -----

func.func @rescale_sparse(%arg0: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = sparse<0, 9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg: only one of the multiplier and the shift is stored as dense [lower-tosa-constant-pair]}}
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %4 : tensor<2x3xi8>
}

// -----

// CHECK-LABEL: @float_negate(
// CHECK-NOT: tosa.negate
func.func @float_negate(%arg0: tensor<4xf32>, %arg1: tensor<1xf32>) -> tensor<4xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.negate %arg0, %0, %arg1 : (tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// CHECK-LABEL: @negate_at_run_time(
// CHECK-NOT: tosa.negate
func.func @negate_at_run_time(%arg0: tensor<4xi8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi8>) -> tensor<4xi8> {
  %0 = tosa.negate %arg0, %arg1, %arg2 : (tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// -----

// CHECK-LABEL: @rescale_at_run_time(
// CHECK-NOT: tosa.rescale
func.func @rescale_at_run_time(%arg0: tensor<2x3xi8>, %arg1: tensor<1xi32>, %arg2: tensor<1xi8>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.rescale %arg0, %arg1, %arg2, %0, %1 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %2 : tensor<2x3xi8>
}
