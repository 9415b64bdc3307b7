// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --harden-rules=-lower-tosa-infinite-extremum --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

// GIVEN: dense<0x7FC00000> : tensor<2x4x4x3xf32>
// RETURNS: dense<0x7FC00000> : tensor<2x3x3x3xf32>
func.func @ignore(%arg0: tensor<2x4x4x3xf32>) -> tensor<2x3x3x3xf32> {
  // expected-error @+1 {{tosa-to-linalg-named: a window of nothing but NaN gives the lowest finite value [lower-tosa-all-nan-window]}}
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, nan_mode = IGNORE, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xf32>) -> tensor<2x3x3x3xf32>
  return %0 : tensor<2x3x3x3xf32>
}

// -----

// CHECK-LABEL: @propagate(
// CHECK-NOT: tosa.max_pool2d
func.func @propagate(%arg0: tensor<2x4x4x3xf32>) -> tensor<2x3x3x3xf32> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xf32>) -> tensor<2x3x3x3xf32>
  return %0 : tensor<2x3x3x3xf32>
}

// -----

// CHECK-LABEL: @integers(
// CHECK-NOT: tosa.max_pool2d
func.func @integers(%arg0: tensor<2x4x4x3xi8>) -> tensor<2x3x3x3xi8> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, nan_mode = IGNORE, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xi8>) -> tensor<2x3x3x3xi8>
  return %0 : tensor<2x3x3x3xi8>
}
