// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

func.func @half_pixel_integers(%arg0: tensor<2x2x2x3xi8>) -> tensor<2x4x4x3xi32> {
  %0 = tosa.const_shape  {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{tosa-to-linalg: offset[0] is -1, and the integer samples before the edge would be extrapolated [lower-tosa-resize-coordinate]}}
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<2x2x2x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x4x4x3xi32>
  return %3 : tensor<2x4x4x3xi32>
}

// -----

func.func @large_scale(%arg0: tensor<2x2x2x3xf32>) -> tensor<2x3x3x3xf32> {
  %0 = tosa.const_shape  {values = dense<[4294967296, 2147483648, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{tosa-to-linalg: the coordinates of dimension 1 do not fit in 32 bits [lower-tosa-resize-coordinate]}}
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<2x2x2x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3x3x3xf32>
  return %3 : tensor<2x3x3x3xf32>
}

// -----

// CHECK-LABEL: @half_pixel_floats(
// CHECK-NOT: tosa.resize
func.func @half_pixel_floats(%arg0: tensor<2x2x2x3xf32>) -> tensor<2x4x4x3xf32> {
  %0 = tosa.const_shape  {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<2x2x2x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x4x4x3xf32>
  return %3 : tensor<2x4x4x3xf32>
}

// -----

// CHECK-LABEL: @half_pixel_nearest(
// CHECK-NOT: tosa.resize
func.func @half_pixel_nearest(%arg0: tensor<2x2x2x3xi8>) -> tensor<2x4x4x3xi8> {
  %0 = tosa.const_shape  {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<2x2x2x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x4x4x3xi8>
  return %3 : tensor<2x4x4x3xi8>
}

// -----

// CHECK-LABEL: @no_offset(
// CHECK-NOT: tosa.resize
func.func @no_offset(%arg0: tensor<2x2x2x3xi8>) -> tensor<2x4x4x3xi32> {
  %0 = tosa.const_shape  {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<2x2x2x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x4x4x3xi32>
  return %3 : tensor<2x4x4x3xi32>
}

// -----

func.func @numerator_beyond_f16(%x: tensor<1x1x2x1xf16>) -> tensor<1x1x3x1xf16> {
  %scale = tosa.const_shape {values = dense<[1, 1, 65536, 32768]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %zeros = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{the scale's numerator 65536 does not fit in 'f16' [lower-tosa-resize-coordinate]}}
  %0 = tosa.resize %x, %scale, %zeros, %zeros {mode = BILINEAR} : (tensor<1x1x2x1xf16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x3x1xf16>
  return %0 : tensor<1x1x3x1xf16>
}
