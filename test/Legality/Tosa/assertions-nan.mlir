// RUN: harden-opt %s --verify-diagnostics --harden-remarks --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' | FileCheck %s
// REQUIRES: asserts

// CHECK-LABEL: @no_nan
// CHECK: arith.maximumf
// CHECK-NOT: select
func.func @no_nan(%x: tensor<3xf4E2M1FN>) -> tensor<1xf4E2M1FN> {
  // expected-remark @+1 {{it ignores NaN, but 'f4E2M1FN' has none; repaired: set nan_mode to PROPAGATE, which means the same [lower-element-type]}}
  %0 = tosa.reduce_max %x {axis = 0 : i32, nan_mode = IGNORE} : (tensor<3xf4E2M1FN>) -> tensor<1xf4E2M1FN>
  return %0 : tensor<1xf4E2M1FN>
}

// CHECK-LABEL: @has_nan
// CHECK: linalg.select
func.func @has_nan(%x: tensor<3xf8E4M3FN>) -> tensor<1xf8E4M3FN> {
  %0 = tosa.reduce_max %x {axis = 0 : i32, nan_mode = IGNORE} : (tensor<3xf8E4M3FN>) -> tensor<1xf8E4M3FN>
  return %0 : tensor<1xf8E4M3FN>
}
