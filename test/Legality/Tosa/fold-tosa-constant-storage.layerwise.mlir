// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --tosa-layerwise-constant-fold | FileCheck %s

// CHECK-LABEL: @reduce(
// CHECK: tosa.reduce_sum
// FOLDS-TO: dense<[[4, 6]]> : tensor<1x2xi8>
func.func @reduce() -> tensor<1x2xi8> {
  %a = "tosa.const"() <{values = dense_resource<blob> : tensor<2x2xi8>}> : () -> tensor<2x2xi8>
  // expected-remark @+1 {{would read its input, which is not stored inline [fold-tosa-constant-storage]}}
  %r = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<2x2xi8>) -> tensor<1x2xi8>
  return %r : tensor<1x2xi8>
}
{-# dialect_resources: {builtin: {blob: "0x0400000001020304"}} #-}

// -----

// Only in MLIR 22: later releases have a fix.
// CHECK-LABEL: @packed_bits(
// CHECK: tosa.transpose
// FOLDS-TO: dense<true> : tensor<16x4xi1>
func.func @packed_bits() -> tensor<16x4xi1> {
  %a = "tosa.const"() <{values = dense_resource<blob> : tensor<4x16xi1>}> : () -> tensor<4x16xi1>
  // expected-remark @+1 {{would read its input as bytes, but it is stored as bits [fold-tosa-constant-storage]}}
  %r = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<4x16xi1>) -> tensor<16x4xi1>
  return %r : tensor<16x4xi1>
}
{-# dialect_resources: {builtin: {blob: "0x04000000FFFFFFFFFFFFFFFF"}} #-}

// -----

// CHECK-LABEL: @bytes(
// CHECK-NEXT{LITERAL}: dense<[[1, 3], [2, 4]]>
func.func @bytes() -> tensor<2x2xi8> {
  %a = "tosa.const"() <{values = dense_resource<blob> : tensor<2x2xi8>}> : () -> tensor<2x2xi8>
  %r = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x2xi8>) -> tensor<2x2xi8>
  return %r : tensor<2x2xi8>
}
{-# dialect_resources: {builtin: {blob: "0x0400000001020304"}} #-}

// -----

// CHECK-LABEL: @sparse_unsigned(
// CHECK: tosa.transpose
// FOLDS-TO: dense<[[0, 0], [7, 0]]> : tensor<2x2xui8>
func.func @sparse_unsigned() -> tensor<2x2xui8> {
  %a = "tosa.const"() <{values = sparse<[[0, 1]], [7]> : tensor<2x2xui8>}> : () -> tensor<2x2xui8>
  // expected-remark @+1 {{would read its sparse input of 'ui8' as floats [fold-tosa-constant-storage]}}
  %r = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x2xui8>) -> tensor<2x2xui8>
  return %r : tensor<2x2xui8>
}

// -----

// CHECK-LABEL: @sparse_signless(
// CHECK-NEXT{LITERAL}: dense<[[0, 0], [7, 0]]>
func.func @sparse_signless() -> tensor<2x2xi8> {
  %a = "tosa.const"() <{values = sparse<[[0, 1]], [7]> : tensor<2x2xi8>}> : () -> tensor<2x2xi8>
  %r = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x2xi8>) -> tensor<2x2xi8>
  return %r : tensor<2x2xi8>
}
