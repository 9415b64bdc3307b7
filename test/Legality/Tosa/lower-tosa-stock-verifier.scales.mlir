// RUN: not harden-opt %s --split-input-file 2>&1 | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-export -o /dev/null

// CHECK: whose scales do not fit its shape
!quantized = !quant.uniform<i8:f32:0, {0.5, 0.25}>
func.func @too_few_scales(%x: tensor<4x!quantized>) -> tensor<4x!quantized> {
  // expected-error @+1 {{whose scales do not fit its shape [lower-tosa-stock-verifier]}}
  %r = tosa.clamp %x {max_val = 9 : i8, min_val = -5 : i8} : (tensor<4x!quantized>) -> tensor<4x!quantized>
  return %r : tensor<4x!quantized>
}

// -----

// CHECK: whose scales do not fit its shape
!blocked = !quant.uniform<i8:f32:{0:1}, {{0.5}}>
func.func @scales_of_another_rank(%x: tensor<1x!blocked>) -> tensor<1x!blocked> {
  // expected-error @+1 {{whose scales do not fit its shape [lower-tosa-stock-verifier]}}
  %r = tosa.clamp %x {max_val = 9 : i8, min_val = -5 : i8} : (tensor<1x!blocked>) -> tensor<1x!blocked>
  return %r : tensor<1x!blocked>
}
