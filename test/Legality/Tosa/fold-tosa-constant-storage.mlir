// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-tensor-subset-ops | FileCheck %s

// CHECK-LABEL: @shift(
// CHECK: tosa.mul
func.func @shift(%x: tensor<2xi32>) -> tensor<2xi32> {
  %s = "tosa.const"() <{values = dense_resource<blob> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-remark @+1 {{would read its shift, which is not stored inline [fold-tosa-constant-storage]}}
  %r = tosa.mul %x, %x, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
{-# dialect_resources: {builtin: {blob: "0x0400000000"}} #-}

// -----

// CHECK-LABEL: @cast(
// CHECK: tosa.cast
// FOLDS-TO: dense<1.000000e+00> : tensor<1xf32>
func.func @cast() -> tensor<1xf32> {
  %a = "tosa.const"() <{values = dense_resource<blob> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-remark @+1 {{would read its input, which is not stored inline [fold-tosa-constant-storage]}}
  %r = tosa.cast %a : (tensor<1xi32>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
{-# dialect_resources: {builtin: {blob: "0x0400000001000000"}} #-}

// -----

// CHECK-LABEL: @slice(
// CHECK: tosa.slice
// FOLDS-TO: dense<2> : tensor<1xi8>
func.func @slice() -> tensor<1xi8> {
  %a = "tosa.const"() <{values = dense_resource<blob> : tensor<2xi8>}> : () -> tensor<2xi8>
  %o = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-remark @+1 {{would read its input, which is not stored inline [fold-tosa-constant-storage]}}
  %r = tosa.slice %a, %o, %o : (tensor<2xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi8>
  return %r : tensor<1xi8>
}
{-# dialect_resources: {builtin: {blob: "0x040000000102"}} #-}

// -----

// CHECK-LABEL: @poison(
// CHECK: tosa.slice
func.func @poison() -> tensor<2xi8> {
  %a = ub.poison : tensor<4xi8>
  %o = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-remark @+1 {{would read its input, which has no elements [fold-tosa-constant-storage]}}
  %r = tosa.slice %a, %o, %o : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}

// -----

// CHECK-LABEL: @strings(
// CHECK: tosa.transpose
func.func @strings() -> tensor<3x2x!tosa.mxint8> {
  %a = "tosa.const"() <{values = dense<"a"> : tensor<2x3x!tosa.mxint8>}> : () -> tensor<2x3x!tosa.mxint8>
  // expected-remark @+1 {{would read its input, which is stored as strings [fold-tosa-constant-storage]}}
  %r = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3x!tosa.mxint8>) -> tensor<3x2x!tosa.mxint8>
  return %r : tensor<3x2x!tosa.mxint8>
}

// -----

// CHECK-LABEL: @not_read(
// CHECK: tosa.cast
func.func @not_read() -> tensor<2xf32> {
  %a = "tosa.const"() <{values = dense_resource<blob> : tensor<2xi8>}> : () -> tensor<2xi8>
  %r = tosa.cast %a : (tensor<2xi8>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
{-# dialect_resources: {builtin: {blob: "0x040000000102"}} #-}

// -----

// CHECK-LABEL: @inline(
// CHECK-NEXT: dense<2>
func.func @inline() -> tensor<1xi8> {
  %a = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %o = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %a, %o, %o : (tensor<2xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi8>
  return %r : tensor<1xi8>
}
