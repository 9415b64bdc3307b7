// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-optional-decompositions | FileCheck %s

func.func @uneven(%x: tensor<1x2x2x1xf32>, %w: tensor<1x2x3x1xf32>, %z: tensor<1xf32>) -> tensor<1x4x5x1xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{kernel size 3 is not a multiple of stride 2, and local_bound is set [lower-decomposed-local-bound]}}
  %r = tosa.transpose_conv2d %x, %w, %z, %zp, %zp {acc_type = f32, local_bound = true, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x1xf32>, tensor<1x2x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x1xf32>
  return %r : tensor<1x4x5x1xf32>
}

// -----

// CHECK-LABEL: @even
// CHECK: tosa.conv2d
func.func @even(%x: tensor<1x2x2x1xf32>, %w: tensor<1x2x2x1xf32>, %z: tensor<1xf32>) -> tensor<1x4x4x1xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %x, %w, %z, %zp, %zp {acc_type = f32, local_bound = true, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %r : tensor<1x4x4x1xf32>
}

// -----

// CHECK-LABEL: @global_bound
// CHECK: tosa.conv2d
func.func @global_bound(%x: tensor<1x2x2x1xf32>, %w: tensor<1x2x3x1xf32>, %z: tensor<1xf32>) -> tensor<1x4x5x1xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %x, %w, %z, %zp, %zp {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x1xf32>, tensor<1x2x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x1xf32>
  return %r : tensor<1x4x5x1xf32>
}
