// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-reduce-transposes | FileCheck %s

// FOLDS-TO: dense<[[true, false], [false, true], [true, true]]> : tensor<3x2xi1>
func.func @bits() -> tensor<3x2xi1> {
  // expected-error @+1 {{a transpose would be folded into values of type 'i1', which are not numbers of whole bytes [lower-element-type]}}
  %c = "tosa.const"() <{values = dense<[[1, 0, 1], [0, 1, 1]]> : tensor<2x3xi1>}> : () -> tensor<2x3xi1>
  %r = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x3xi1>) -> tensor<3x2xi1>
  return %r : tensor<3x2xi1>
}

// -----

// FOLDS-TO: dense<[[1, 0], [0, 1], [1, 1]]> : tensor<3x2xi4>
func.func @nibbles() -> tensor<3x2xi4> {
  // expected-error @+1 {{a transpose would be folded into values of type 'i4', which are not numbers of whole bytes [lower-element-type]}}
  %c = "tosa.const"() <{values = dense<[[1, 0, 1], [0, 1, 1]]> : tensor<2x3xi4>}> : () -> tensor<2x3xi4>
  %r = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x3xi4>) -> tensor<3x2xi4>
  return %r : tensor<3x2xi4>
}

// -----

// FOLDS-TO: dense<[[1.000000e+00, 0.000000e+00], [0.000000e+00, 1.000000e+00], [1.000000e+00, 1.000000e+00]]> : tensor<3x2xtf32>
func.func @odd_width() -> tensor<3x2xtf32> {
  // expected-error @+1 {{a transpose would be folded into values of type 'tf32', which are not numbers of whole bytes [lower-element-type]}}
  %c = "tosa.const"() <{values = dense<[[1.0, 0.0, 1.0], [0.0, 1.0, 1.0]]> : tensor<2x3xtf32>}> : () -> tensor<2x3xtf32>
  %r = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x3xtf32>) -> tensor<3x2xtf32>
  return %r : tensor<3x2xtf32>
}

// -----

func.func @opaque() -> tensor<3x2x!tosa.mxint8> {
  // expected-error @+1 {{a transpose would be folded into values of type '!tosa.mxint8', which are not numbers of whole bytes [lower-element-type]}}
  %c = "tosa.const"() <{values = dense<"0"> : tensor<2x3x!tosa.mxint8>}> : () -> tensor<2x3x!tosa.mxint8>
  %r = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x3x!tosa.mxint8>) -> tensor<3x2x!tosa.mxint8>
  return %r : tensor<3x2x!tosa.mxint8>
}

// -----

// CHECK-LABEL: @splat
// CHECK: dense<true> : tensor<3x2xi1>
func.func @splat() -> tensor<3x2xi1> {
  %c = "tosa.const"() <{values = dense<true> : tensor<2x3xi1>}> : () -> tensor<2x3xi1>
  %r = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x3xi1>) -> tensor<3x2xi1>
  return %r : tensor<3x2xi1>
}

// -----

// CHECK-LABEL: @six_bytes
// CHECK: {{\[}}[1, 0], [0, 1], [1, 1]]
func.func @six_bytes() -> tensor<3x2xi48> {
  %c = "tosa.const"() <{values = dense<[[1, 0, 1], [0, 1, 1]]> : tensor<2x3xi48>}> : () -> tensor<2x3xi48>
  %r = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x3xi48>) -> tensor<3x2xi48>
  return %r : tensor<3x2xi48>
}

// -----

// CHECK-LABEL: @behind_identity
// CHECK: tosa.transpose
func.func @behind_identity() -> tensor<3x2xi4> {
  %c = "tosa.const"() <{values = dense<[[1, 0, 1], [0, 1, 1]]> : tensor<2x3xi4>}> : () -> tensor<2x3xi4>
  %i = tosa.identity %c : (tensor<2x3xi4>) -> tensor<2x3xi4>
  %r = tosa.transpose %i {perms = array<i32: 1, 0>} : (tensor<2x3xi4>) -> tensor<3x2xi4>
  return %r : tensor<3x2xi4>
}
