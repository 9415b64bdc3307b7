// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --tosa-layerwise-constant-fold | FileCheck %s

// CHECK-LABEL: @max(
// CHECK: tosa.reduce_max
// FOLDS-TO: dense<200> : tensor<1xui8>
func.func @max() -> tensor<1xui8> {
  %a = "tosa.const"() <{values = dense<[200, 1]> : tensor<2xui8>}> : () -> tensor<2xui8>
  // expected-remark @+1 {{would compare 200 and 1 as signed [fold-tosa-unsigned-order]}}
  %r = tosa.reduce_max %a {axis = 0 : i32} : (tensor<2xui8>) -> tensor<1xui8>
  return %r : tensor<1xui8>
}

// -----

// CHECK-LABEL: @min(
// CHECK: tosa.reduce_min
// FOLDS-TO: dense<[[1, 2]]> : tensor<1x2xui8>
func.func @min() -> tensor<1x2xui8> {
  %a = "tosa.const"() <{values = dense<[[1, 2], [3, 200]]> : tensor<2x2xui8>}> : () -> tensor<2x2xui8>
  // expected-remark @+1 {{would compare 2 and 200 as signed [fold-tosa-unsigned-order]}}
  %r = tosa.reduce_min %a {axis = 0 : i32} : (tensor<2x2xui8>) -> tensor<1x2xui8>
  return %r : tensor<1x2xui8>
}

// -----

// CHECK-LABEL: @rows_apart(
// CHECK-NEXT{LITERAL}: dense<[[2], [201]]>
func.func @rows_apart() -> tensor<2x1xui8> {
  %a = "tosa.const"() <{values = dense<[[1, 2], [201, 200]]> : tensor<2x2xui8>}> : () -> tensor<2x2xui8>
  %r = tosa.reduce_max %a {axis = 1 : i32} : (tensor<2x2xui8>) -> tensor<2x1xui8>
  return %r : tensor<2x1xui8>
}
