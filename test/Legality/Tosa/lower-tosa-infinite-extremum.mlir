// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

// GIVEN: dense<0xFF800000> : tensor<4xf32>
// RETURNS: dense<0xFF800000> : tensor<1xf32>
func.func @reduce_max(%arg0: tensor<4xf32>) -> tensor<1xf32> {
  // expected-error @+1 {{tosa-to-linalg: the search starts from a finite 'f32', which -inf never replaces [lower-tosa-infinite-extremum]}}
  %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// -----

// GIVEN: dense<0x7C00> : tensor<4xf16>
// RETURNS: dense<0x7C00> : tensor<1xf16>
func.func @reduce_min(%arg0: tensor<4xf16>) -> tensor<1xf16> {
  // expected-error @+1 {{tosa-to-linalg: the search starts from a finite 'f16', which +inf never replaces [lower-tosa-infinite-extremum]}}
  %0 = tosa.reduce_min %arg0 {axis = 0 : i32} : (tensor<4xf16>) -> tensor<1xf16>
  return %0 : tensor<1xf16>
}

// -----

// GIVEN: dense<[[0xFF800000, 0xFF7FFFFF, 0xFF800000], [0xFF800000, 0xFF800000, 0xFF800000]]> : tensor<2x3xf32>
// RETURNS: dense<[1, 0]> : tensor<2xi32>
func.func @argmax(%arg0: tensor<2x3xf32>) -> tensor<2xi32> {
  // expected-error @+1 {{tosa-to-linalg: the search starts from a finite 'f32', which -inf never replaces [lower-tosa-infinite-extremum]}}
  %0 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// GIVEN: dense<0xFF800000> : tensor<2x4x4x3xf32>
// RETURNS: dense<0xFF800000> : tensor<2x3x3x3xf32>
func.func @max_pool2d(%arg0: tensor<2x4x4x3xf32>) -> tensor<2x3x3x3xf32> {
  // expected-error @+1 {{tosa-to-linalg-named: the search starts from a finite 'f32', which -inf never replaces [lower-tosa-infinite-extremum]}}
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xf32>) -> tensor<2x3x3x3xf32>
  return %0 : tensor<2x3x3x3xf32>
}

// -----

// CHECK-LABEL: @integers(
// CHECK-NOT: tosa.reduce_max
func.func @integers(%arg0: tensor<4xi32>) -> tensor<1xi32> {
  %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<4xi32>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}

// -----

// CHECK-LABEL: @float_without_infinity(
// CHECK-NOT: tosa.reduce_max
func.func @float_without_infinity(%arg0: tensor<4xf8E4M3FN>) -> tensor<1xf8E4M3FN> {
  %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<4xf8E4M3FN>) -> tensor<1xf8E4M3FN>
  return %0 : tensor<1xf8E4M3FN>
}

// -----

// CHECK-LABEL: @reduce_that_folds(
// CHECK-NOT: tosa.reduce_max
func.func @reduce_that_folds(%arg0: tensor<1xf32>) -> tensor<1xf32> {
  %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// -----

func.func @ignored_nan(%arg0: tensor<4xf8E4M3FN>) -> tensor<i32> {
  // expected-error @+1 {{so an ignored NaN can win over the lowest values [lower-tosa-infinite-extremum]}}
  %0 = tosa.argmax %arg0 {axis = 0 : i32, nan_mode = IGNORE} : (tensor<4xf8E4M3FN>) -> tensor<i32>
  return %0 : tensor<i32>
}

// -----

func.func @no_sign(%x: tensor<4xf8E8M0FNU>) -> tensor<i32> {
  // expected-error @+1 {{the search starts from a negative 'f8E8M0FNU', which has no sign [lower-tosa-infinite-extremum]}}
  %0 = tosa.argmax %x {axis = 0 : i32} : (tensor<4xf8E8M0FNU>) -> tensor<i32>
  return %0 : tensor<i32>
}
