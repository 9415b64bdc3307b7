// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --tosa-layerwise-constant-fold | FileCheck %s

// CHECK-LABEL: @negative_infinity(
// CHECK: tosa.clamp
// GIVEN: dense<1.0> : tensor<2xf32>
// RETURNS: dense<0xFF800000> : tensor<2xf32>
func.func @negative_infinity(%x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-remark @+1 {{would be removed, but it clamps to [0xFF800000 : f32, 0xFF800000 : f32] [fold-tosa-clamp-range]}}
  %r = tosa.clamp %x {min_val = 0xFF800000 : f32, max_val = 0xFF800000 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @unsigned(
// CHECK: tosa.clamp
func.func @unsigned(%x: tensor<2xui64>) -> tensor<2xui64> {
  // expected-remark @+1 {{would be removed, but it clamps to [0 : ui64, 5 : ui64] [fold-tosa-clamp-range]}}
  %r = tosa.clamp %x {min_val = 0 : ui64, max_val = 5 : ui64} : (tensor<2xui64>) -> tensor<2xui64>
  return %r : tensor<2xui64>
}

// -----

// Only without assertions, which abort on this.
// CHECK-LABEL: @wide(
// CHECK-COUNT-2: tosa.clamp
func.func @wide(%x: tensor<2xi128>) -> tensor<2xi128> {
  %c = tosa.clamp %x {min_val = 1 : i128, max_val = 18446744073709551621 : i128} : (tensor<2xi128>) -> tensor<2xi128>
  // expected-remark @+1 {{would be merged with a clamp in 64 bits, which do not hold the bound 18446744073709551621 : i128 [fold-tosa-clamp-range]}}
  %r = tosa.clamp %c {min_val = 2 : i128, max_val = 9 : i128} : (tensor<2xi128>) -> tensor<2xi128>
  return %r : tensor<2xi128>
}

// -----

// CHECK-LABEL: @whole_range(
// CHECK-NEXT: return %arg0
func.func @whole_range(%x: tensor<2xui64>) -> tensor<2xui64> {
  %r = tosa.clamp %x {min_val = 0 : ui64, max_val = 18446744073709551615 : ui64} : (tensor<2xui64>) -> tensor<2xui64>
  return %r : tensor<2xui64>
}

// -----

!per_axis = tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>

// CHECK-LABEL: @per_axis(
// CHECK: tosa.clamp {{.*}}max_val = 5
// CHECK: tosa.clamp {{.*}}max_val = 3
func.func @per_axis(%x: !per_axis) -> !per_axis {
  // expected-remark @+1 {{[lower-tosa-stock-verifier]}}
  %0 = tosa.clamp %x {max_val = 5 : i8, min_val = -5 : i8} : (!per_axis) -> !per_axis
  // expected-remark @+2 {{with bounds of the quantized type itself [fold-tosa-clamp-range]}}
  // expected-remark @+1 {{[lower-tosa-stock-verifier]}}
  %1 = tosa.clamp %0 {max_val = 3 : i8, min_val = -7 : i8} : (!per_axis) -> !per_axis
  return %1 : !per_axis
}
