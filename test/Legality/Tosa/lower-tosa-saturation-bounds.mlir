// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

func.func @no_infinity(%arg0: tensor<4xf8E4M3FN>) -> tensor<4xi16> {
  // expected-error @+1 {{tosa-to-linalg: 'f8E4M3FN' has no infinity to compare with [lower-tosa-saturation-bounds]}}
  %0 = tosa.cast %arg0 : (tensor<4xf8E4M3FN>) -> tensor<4xi16>
  return %0 : tensor<4xi16>
}

// -----

func.func @wide_cast(%arg0: tensor<4xf32>) -> tensor<4xi128> {
  // expected-error @+1 {{tosa-to-linalg: the bounds of 'i128' would be lost in 'f32' [lower-tosa-saturation-bounds]}}
  %0 = tosa.cast %arg0 : (tensor<4xf32>) -> tensor<4xi128>
  return %0 : tensor<4xi128>
}

// -----

// GIVEN: dense<[-1, 1, 18446744073709551621, 18446744073709551622]> : tensor<4xi128>
// RETURNS: dense<[0, 1, 18446744073709551621, 18446744073709551621]> : tensor<4xi128>
func.func @wide_clamp(%arg0: tensor<4xi128>) -> tensor<4xi128> {
  // expected-error @+1 {{tosa-to-linalg: the bound 18446744073709551621 : i128 does not fit in 64 bits [lower-tosa-saturation-bounds]}}
  %0 = tosa.clamp %arg0 {max_val = 18446744073709551621 : i128, min_val = 0 : i128} : (tensor<4xi128>) -> tensor<4xi128>
  return %0 : tensor<4xi128>
}

// -----

// CHECK-LABEL: @within_range(
// CHECK-NOT: tosa.cast
func.func @within_range(%arg0: tensor<4xf8E4M3FN>) -> tensor<4xi8> {
  %0 = tosa.cast %arg0 : (tensor<4xf8E4M3FN>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// -----

// CHECK-LABEL: @with_infinity(
// CHECK-NOT: tosa.cast
func.func @with_infinity(%arg0: tensor<4xf8E5M2>) -> tensor<4xi32> {
  %0 = tosa.cast %arg0 : (tensor<4xf8E5M2>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

// CHECK-LABEL: @cast_to_i64(
// CHECK-NOT: tosa.cast
func.func @cast_to_i64(%arg0: tensor<4xf32>) -> tensor<4xi64> {
  %0 = tosa.cast %arg0 : (tensor<4xf32>) -> tensor<4xi64>
  return %0 : tensor<4xi64>
}

// -----

// CHECK-LABEL: @clamp(
// CHECK-NOT: tosa.clamp
func.func @clamp(%arg0: tensor<4xi128>) -> tensor<4xi128> {
  %0 = tosa.clamp %arg0 {max_val = 9223372036854775807 : i128, min_val = 0 : i128} : (tensor<4xi128>) -> tensor<4xi128>
  return %0 : tensor<4xi128>
}
