// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' | FileCheck %s

func.func @fold_that_is_skipped(%arg0: tensor<f32>, %arg1: tensor<1xi8>) -> tensor<f32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  // expected-error @+1 {{tosa-to-linalg: the shift is not a constant, and the data has rank 0 [lower-tosa-runtime-parameter]}}
  %1 = tosa.mul %arg0, %0, %arg1 : (tensor<f32>, tensor<f32>, tensor<1xi8>) -> tensor<f32>
  return %1 : tensor<f32>
}

// -----

// CHECK-LABEL: @fold_that_is_kept(
// CHECK-NOT: tosa.mul
func.func @fold_that_is_kept(%arg0: tensor<f32>, %arg1: tensor<1xi8>) -> tensor<f32> {
  %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %1 = tosa.mul %arg0, %0, %arg1 : (tensor<f32>, tensor<f32>, tensor<1xi8>) -> tensor<f32>
  return %1 : tensor<f32>
}
