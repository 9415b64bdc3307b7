// RUN: harden-opt %s --split-input-file --verify-diagnostics --tosa-narrow-i64-to-i32 | FileCheck %s

func.func @all_ones(%a: tensor<2xui64>) -> tensor<2xui64> {
  // expected-error @+1 {{max_val 18446744073709551615 would be read as -1 [lower-tosa-unsigned]}}
  %r = tosa.clamp %a {min_val = 0 : ui64, max_val = 18446744073709551615 : ui64} : (tensor<2xui64>) -> tensor<2xui64>
  return %r : tensor<2xui64>
}

// -----

// Only without assertions, which abort on this.
// CHECK-LABEL: @small
// CHECK: max_val = 7 : i32
func.func @small(%a: tensor<2xui64>) -> tensor<2xui64> {
  %r = tosa.clamp %a {min_val = 0 : ui64, max_val = 7 : ui64} : (tensor<2xui64>) -> tensor<2xui64>
  return %r : tensor<2xui64>
}
