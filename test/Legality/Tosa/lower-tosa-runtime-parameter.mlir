// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

func.func @mul_rank0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<1xi8>) -> tensor<i32> {
  // expected-error @+1 {{tosa-to-linalg: the shift is not a constant, and the data has rank 0 [lower-tosa-runtime-parameter]}}
  %0 = tosa.mul %arg0, %arg1, %arg2 : (tensor<i32>, tensor<i32>, tensor<1xi8>) -> tensor<i32>
  return %0 : tensor<i32>
}

// -----

func.func @mul_unit_dimension(%arg0: tensor<2x1xi32>, %arg1: tensor<2x1xi32>, %arg2: tensor<1xi8>) -> tensor<2x1xi32> {
  // expected-error @+1 {{tosa-to-linalg: the shift is not a constant, and dimension 1 of the data has no static size above 1 [lower-tosa-runtime-parameter]}}
  %0 = tosa.mul %arg0, %arg1, %arg2 : (tensor<2x1xi32>, tensor<2x1xi32>, tensor<1xi8>) -> tensor<2x1xi32>
  return %0 : tensor<2x1xi32>
}

// -----

func.func @mul_dynamic(%arg0: tensor<2x?xf32>, %arg1: tensor<2x?xf32>, %arg2: tensor<1xi8>) -> tensor<2x?xf32> {
  // expected-error @+1 {{tosa-to-linalg: the shift is not a constant, and dimension 1 of the data has no static size above 1 [lower-tosa-runtime-parameter]}}
  %0 = tosa.mul %arg0, %arg1, %arg2 : (tensor<2x?xf32>, tensor<2x?xf32>, tensor<1xi8>) -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}

// -----

func.func @negate_rank0(%arg0: tensor<i8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi8>) -> tensor<i8> {
  // expected-error @+1 {{tosa-to-linalg: the zero point is not a constant, and the data has rank 0 [lower-tosa-runtime-parameter]}}
  %0 = tosa.negate %arg0, %arg1, %arg2 : (tensor<i8>, tensor<1xi8>, tensor<1xi8>) -> tensor<i8>
  return %0 : tensor<i8>
}

// -----

func.func @rescale(%arg0: tensor<2x3xi8>, %arg1: tensor<?xi32>, %arg2: tensor<1xi8>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg: a parameter of type 'tensor<?xi32>' would be indexed by channel [lower-tosa-runtime-parameter]}}
  %2 = tosa.rescale %arg0, %arg1, %arg2, %0, %1 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi8>, tensor<?xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %2 : tensor<2x3xi8>
}

// -----

// CHECK-LABEL: @mul_rank1(
// CHECK-NOT: tosa.mul
func.func @mul_rank1(%arg0: tensor<?xi32>, %arg1: tensor<?xi32>, %arg2: tensor<1xi8>) -> tensor<?xi32> {
  %0 = tosa.mul %arg0, %arg1, %arg2 : (tensor<?xi32>, tensor<?xi32>, tensor<1xi8>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

// Only without assertions, which abort on this.
// CHECK-LABEL: @mul_one_static_operand(
// CHECK-NOT: tosa.mul
func.func @mul_one_static_operand(%arg0: tensor<?x3xi32>, %arg1: tensor<2x?xi32>, %arg2: tensor<1xi8>) -> tensor<2x3xi32> {
  %0 = tosa.mul %arg0, %arg1, %arg2 : (tensor<?x3xi32>, tensor<2x?xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// -----

// CHECK-LABEL: @mul_constant_shift(
// CHECK-NOT: tosa.mul
func.func @mul_constant_shift(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %arg0, %arg1, %0 : (tensor<i32>, tensor<i32>, tensor<1xi8>) -> tensor<i32>
  return %1 : tensor<i32>
}

// -----

// CHECK-LABEL: @negate(
// CHECK-NOT: tosa.negate
func.func @negate(%arg0: tensor<1x3xi8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi8>) -> tensor<1x3xi8> {
  %0 = tosa.negate %arg0, %arg1, %arg2 : (tensor<1x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3xi8>
  return %0 : tensor<1x3xi8>
}

// -----

// CHECK-LABEL: @rescale_per_channel(
// CHECK-NOT: tosa.rescale
func.func @rescale_per_channel(%arg0: tensor<2x3xi8>, %arg1: tensor<?xi32>, %arg2: tensor<3xi8>) -> tensor<2x3xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.rescale %arg0, %arg1, %arg2, %0, %1 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi8>, tensor<?xi32>, tensor<3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return %2 : tensor<2x3xi8>
}
