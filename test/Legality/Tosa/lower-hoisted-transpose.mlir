// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-reduce-transposes | FileCheck %s

func.func @negate(%a: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %t = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  // expected-error @+1 {{a transpose would be hoisted through it, and into its zero points [lower-hoisted-transpose]}}
  %n = tosa.negate %t, %zp, %zp : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
  %r = tosa.transpose %n {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// -----

func.func @further_up(%a: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %t = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  // expected-error @+1 {{a transpose would be hoisted through it, and into its zero points [lower-hoisted-transpose]}}
  %n = tosa.negate %t, %zp, %zp : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
  %e = tosa.exp %n : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %r = tosa.transpose %e {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// -----

func.func @three_transposes(%a: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %t = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  // expected-error @+1 {{a transpose would be hoisted through it, and into its zero points [lower-hoisted-transpose]}}
  %n = tosa.negate %t, %zp, %zp : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
  %p = tosa.transpose %n {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %q = tosa.transpose %p {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %r = tosa.transpose %q {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// -----

// CHECK-LABEL: @behind_identity
// CHECK: tosa.negate
// CHECK: tosa.transpose
func.func @behind_identity(%a: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %t = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %n = tosa.negate %t, %zp, %zp : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
  %e = tosa.identity %n : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %r = tosa.transpose %e {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// -----

// The pass drops its copy, but has read past the zero points' shape to make it.
func.func private @use(tensor<2x3xf32>)
func.func @shared(%a: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %t = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  // expected-error @+1 {{a transpose would be hoisted through it, and into its zero points [lower-hoisted-transpose]}}
  %n = tosa.negate %t, %zp, %zp : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
  call @use(%n) : (tensor<2x3xf32>) -> ()
  %r = tosa.transpose %n {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// -----

// CHECK-LABEL: @runtime_zero_point
// CHECK: tosa.negate
// CHECK: tosa.transpose
func.func @runtime_zero_point(%a: tensor<3x2xf32>, %zp: tensor<1xf32>) -> tensor<3x2xf32> {
  %t = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %n = tosa.negate %t, %zp, %zp : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
  %r = tosa.transpose %n {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// -----

func.func @quantized(%a: tensor<3x2x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<3x2x!quant.uniform<i8:f32, 0.5:3>> {
  // expected-error @+1 {{a transpose would be folded into it, and its quantized type lost [lower-hoisted-transpose]}}
  %c = "tosa.const"() <{values = dense<1> : tensor<2x3xi8>}> : () -> tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
  %t = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<3x2x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
  %e = tosa.add %t, %c : (tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>, tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
  %r = tosa.transpose %e {perms = array<i32: 1, 0>} : (tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<3x2x!quant.uniform<i8:f32, 0.5:3>>
  return %r : tensor<3x2x!quant.uniform<i8:f32, 0.5:3>>
}

// -----

// The pass sees that the type differs.
// CHECK-LABEL: @quantized_alone
// CHECK: tosa.transpose
func.func @quantized_alone() -> tensor<3x2x!quant.uniform<i8:f32, 0.5:3>> {
  %c = "tosa.const"() <{values = dense<1> : tensor<2x3xi8>}> : () -> tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
  %r = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<3x2x!quant.uniform<i8:f32, 0.5:3>>
  return %r : tensor<3x2x!quant.uniform<i8:f32, 0.5:3>>
}
