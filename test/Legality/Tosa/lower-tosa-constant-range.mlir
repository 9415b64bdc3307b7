// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg))' | FileCheck %s

func.func @gather(%x: tensor<1x4x1xf32>) -> tensor<1x2x1xf32> {
  %i = "tosa.const"() <{values = dense<[[0, 4]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  // expected-error @+1 {{tosa-to-linalg: indices holds 4, expected 0 to 3 [lower-tosa-constant-range]}}
  %0 = tosa.gather %x, %i : (tensor<1x4x1xf32>, tensor<1x2xi32>) -> tensor<1x2x1xf32>
  return %0 : tensor<1x2x1xf32>
}

// -----

func.func @scatter(%x: tensor<1x4x1xf32>, %new: tensor<1x2x1xf32>) -> tensor<1x4x1xf32> {
  %i = "tosa.const"() <{values = dense<[[-1, 3]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  // expected-error @+1 {{tosa-to-scf: indices holds -1, expected 0 to 3 [lower-tosa-constant-range]}}
  %0 = tosa.scatter %x, %i, %new : (tensor<1x4x1xf32>, tensor<1x2xi32>, tensor<1x2x1xf32>) -> tensor<1x4x1xf32>
  return %0 : tensor<1x4x1xf32>
}

// -----

func.func @divisor(%x: tensor<2xi32>) -> tensor<2xi32> {
  %d = "tosa.const"() <{values = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  // expected-error @+1 {{the divisor holds 0 [lower-tosa-constant-range]}}
  %0 = tosa.intdiv %x, %d : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

func.func @shifts(%x: tensor<1xi8>, %y: tensor<1xi32>) {
  %eight = "tosa.const"() <{values = dense<8> : tensor<1xi8>}> : () -> tensor<1xi8>
  %long = "tosa.const"() <{values = dense<64> : tensor<1xi8>}> : () -> tensor<1xi8>
  %negative = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{input2 holds 8, expected 0 to 7 [lower-tosa-constant-range]}}
  %0 = tosa.logical_left_shift %x, %eight : (tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  // expected-error @+1 {{the shift holds 64, expected 0 to 63 [lower-tosa-constant-range]}}
  %1 = tosa.mul %y, %y, %long : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi32>
  // expected-error @+1 {{the shift holds -1, expected 0 to 127 [lower-tosa-constant-range]}}
  %2 = tosa.rescale %x, %y, %negative, %x, %x {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  return
}

// -----

// CHECK-LABEL: @at_the_bounds(
// CHECK-NOT: tosa.{{gather|logical}}
func.func @at_the_bounds(%x: tensor<1x4x1xi32>) -> tensor<1x2x1xi32> {
  %i = "tosa.const"() <{values = dense<[[0, 3]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %n = "tosa.const"() <{values = dense<[[[0], [31]]]> : tensor<1x2x1xi32>}> : () -> tensor<1x2x1xi32>
  %0 = tosa.gather %x, %i : (tensor<1x4x1xi32>, tensor<1x2xi32>) -> tensor<1x2x1xi32>
  %1 = tosa.logical_right_shift %0, %n : (tensor<1x2x1xi32>, tensor<1x2x1xi32>) -> tensor<1x2x1xi32>
  return %1 : tensor<1x2x1xi32>
}

// -----

// CHECK-LABEL: @guarded(
// CHECK: arith.divsi
func.func @guarded(%x: tensor<i32>) -> tensor<i32> {
  %d = "tosa.const"() <{values = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %positive = tosa.greater %d, %d : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %0 = tosa.cond_if %positive : tensor<i1> -> tensor<i32> {
    %1 = tosa.intdiv %x, %d : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %1 : tensor<i32>
  } else {
    tosa.yield %x : tensor<i32>
  }
  return %0 : tensor<i32>
}
