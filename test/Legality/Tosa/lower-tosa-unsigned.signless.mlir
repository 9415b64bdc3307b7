// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-convert-integer-type-to-signless | FileCheck %s

func.func @to_float(%a: tensor<2xui8>) -> tensor<2xf32> {
  // expected-error @+1 {{values of type 'ui8' would be read as signed [lower-tosa-unsigned]}}
  %r = tosa.cast %a : (tensor<2xui8>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @widen(%a: tensor<2xui8>) -> tensor<2xi16> {
  // expected-error @+1 {{values of type 'ui8' would be read as signed [lower-tosa-unsigned]}}
  %r = tosa.cast %a : (tensor<2xui8>) -> tensor<2xi16>
  return %r : tensor<2xi16>
}

// -----

func.func @from_float(%a: tensor<2xf32>) -> tensor<2xui8> {
  // expected-error @+1 {{values of type 'ui8' would saturate as if signed [lower-tosa-unsigned]}}
  %r = tosa.cast %a : (tensor<2xf32>) -> tensor<2xui8>
  return %r : tensor<2xui8>
}

// -----

func.func @compare(%a: tensor<2xui8>, %b: tensor<2xui8>) -> tensor<2xi1> {
  // expected-error @+1 {{values of type 'ui8' would be read as signed [lower-tosa-unsigned]}}
  %r = tosa.greater %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// -----

func.func @reduce(%a: tensor<2xui8>) -> tensor<1xui8> {
  // expected-error @+1 {{values of type 'ui8' would be read as signed [lower-tosa-unsigned]}}
  %r = tosa.reduce_max %a {axis = 0 : i32} : (tensor<2xui8>) -> tensor<1xui8>
  return %r : tensor<1xui8>
}

// -----

// CHECK-LABEL: @truncate
// CHECK: (tensor<2xi16>) -> tensor<2xi8>
func.func @truncate(%a: tensor<2xui16>) -> tensor<2xui8> {
  %r = tosa.cast %a : (tensor<2xui16>) -> tensor<2xui8>
  return %r : tensor<2xui8>
}

// -----

// CHECK-LABEL: @equal
// CHECK: (tensor<2xi8>, tensor<2xi8>)
func.func @equal(%a: tensor<2xui8>, %b: tensor<2xui8>) -> tensor<2xi1> {
  %r = tosa.equal %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// -----

// CHECK-LABEL: @folded
// CHECK: dense<200> : tensor<2xi32>
func.func @folded() -> tensor<2xi32> {
  %c = "tosa.const"() <{values = dense<200> : tensor<2xui8>}> : () -> tensor<2xui8>
  %r = tosa.cast %c : (tensor<2xui8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// CHECK-LABEL: @rescale
// CHECK: tosa.rescale {{.*}}input_unsigned = true
func.func @rescale(%a: tensor<2xui8>) -> tensor<2xf32> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %i = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %o = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %x = tosa.rescale %a, %m, %s, %i, %o {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false} : (tensor<2xui8>, tensor<1xi32>, tensor<1xi8>, tensor<1xui8>, tensor<1xi16>) -> tensor<2xi16>
  %r = tosa.cast %x : (tensor<2xi16>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @shifted(%a: tensor<2xui8>) -> tensor<2xui8> {
  %shift = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{values of type 'ui8' would be read as signed [lower-tosa-unsigned]}}
  %r = tosa.mul %a, %a, %shift : (tensor<2xui8>, tensor<2xui8>, tensor<1xi8>) -> tensor<2xui8>
  return %r : tensor<2xui8>
}

// -----

// CHECK-LABEL: @low_bits
func.func @low_bits(%a: tensor<2xui8>) -> tensor<2xui8> {
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %a, %shift : (tensor<2xui8>, tensor<2xui8>, tensor<1xi8>) -> tensor<2xui8>
  return %r : tensor<2xui8>
}

// -----

func.func @negate(%a: tensor<2xui8>, %zp: tensor<1xui8>) -> tensor<2xui8> {
  // expected-error @+1 {{values of type 'ui8' would be read as signed [lower-tosa-unsigned]}}
  %r = tosa.negate %a, %zp, %zp : (tensor<2xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<2xui8>
  return %r : tensor<2xui8>
}
