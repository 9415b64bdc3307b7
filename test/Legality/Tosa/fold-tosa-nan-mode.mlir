// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --tosa-layerwise-constant-fold | FileCheck %s

// CHECK-LABEL: @clamp(
// CHECK: tosa.clamp
// GIVEN: dense<[0x7FC00000, 1.0]> : tensor<2xf32>
// RETURNS: dense<[0xFF800000, 1.0]> : tensor<2xf32>
func.func @clamp(%x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-remark @+1 {{would be removed, but it turns NaN into -inf [fold-tosa-nan-mode]}}
  %r = tosa.clamp %x {min_val = 0xFF800000 : f32, max_val = 0x7F800000 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @pool(
// CHECK: tosa.pad
func.func @pool(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x1x1xf32> {
  %p = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %v = "tosa.const"() <{values = dense<0xFF7FFFFF> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = tosa.pad %x, %p, %v : (tensor<1x2x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x3x2x1xf32>
  // expected-remark @+1 {{would take over a pad, and then give NaN for a padded window of NaNs [fold-tosa-nan-mode]}}
  %r = tosa.max_pool2d %c {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, nan_mode = IGNORE} : (tensor<1x3x2x1xf32>) -> tensor<1x2x1x1xf32>
  return %r : tensor<1x2x1x1xf32>
}

// -----

// CHECK-LABEL: @clamp_propagates(
// CHECK-NEXT: return %arg0
func.func @clamp_propagates(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = tosa.clamp %x {min_val = 0xFF800000 : f32, max_val = 0x7F800000 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
