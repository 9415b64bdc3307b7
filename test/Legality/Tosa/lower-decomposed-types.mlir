// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-optional-decompositions | FileCheck %s

func.func @padded_weight(%i: tensor<1x2x2x2xi16>, %w: tensor<3x3x3x2xi8>, %b: tensor<3xi48>) -> tensor<1x5x5x3xi48> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{kernel size 3 is not a multiple of stride 2, and the weight has element type 'i8' where the input has 'i16' [lower-decomposed-types]}}
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = i48, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x2xi16>, tensor<3x3x3x2xi8>, tensor<3xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x5x5x3xi48>
  return %r : tensor<1x5x5x3xi48>
}

// -----

// CHECK-LABEL: @whole_strides
// CHECK: tosa.conv2d
func.func @whole_strides(%i: tensor<1x2x2x2xi16>, %w: tensor<3x2x2x2xi8>, %b: tensor<3xi48>) -> tensor<1x4x4x3xi48> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = i48, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x2xi16>, tensor<3x2x2x2xi8>, tensor<3xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x4x4x3xi48>
  return %r : tensor<1x4x4x3xi48>
}

// -----

func.func @padded_input(%i: tensor<1x2x2x2xi8>, %w: tensor<1x1x2x3xi8>, %b: tensor<6xi32>) -> tensor<1x4x4x6xi32> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{the input is padded, and has element type 'i8' where the result has 'i32' [lower-decomposed-types]}}
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, pad = array<i64: 1, 1, 1, 1>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<1x1x2x3xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x6xi32>
  return %r : tensor<1x4x4x6xi32>
}

// -----

func.func @padded_fp8(%i: tensor<1x2x2x2xf8E4M3FN>, %w: tensor<1x1x2x3xf8E4M3FN>, %b: tensor<6xf16>) -> tensor<1x4x4x6xf16> {
  %zi = "tosa.const"() <{values = dense<0.0> : tensor<1xf8E4M3FN>}> : () -> tensor<1xf8E4M3FN>
  %zw = "tosa.const"() <{values = dense<0.0> : tensor<1xf8E4M3FN>}> : () -> tensor<1xf8E4M3FN>
  // expected-error @+1 {{the input is padded, and has element type 'f8E4M3FN' where the result has 'f16' [lower-decomposed-types]}}
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = f16, pad = array<i64: 1, 1, 1, 1>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xf8E4M3FN>, tensor<1x1x2x3xf8E4M3FN>, tensor<6xf16>, tensor<1xf8E4M3FN>, tensor<1xf8E4M3FN>) -> tensor<1x4x4x6xf16>
  return %r : tensor<1x4x4x6xf16>
}

// -----

// CHECK-LABEL: @not_padded
// CHECK: tosa.mul
func.func @not_padded(%i: tensor<1x2x2x2xi8>, %w: tensor<1x1x2x3xi8>, %b: tensor<6xi32>) -> tensor<1x2x2x6xi32> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<1x1x2x3xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x6xi32>
  return %r : tensor<1x2x2x6xi32>
}

// -----

// CHECK-LABEL: @not_widened
// CHECK: tosa.pad
// CHECK: tosa.mul
func.func @not_widened(%i: tensor<1x2x2x2xf32>, %w: tensor<1x1x2x3xf32>, %b: tensor<6xf32>) -> tensor<1x4x4x6xf32> {
  %zi = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zw = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = f32, pad = array<i64: 1, 1, 1, 1>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xf32>, tensor<1x1x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x6xf32>
  return %r : tensor<1x4x4x6xf32>
}

// -----

// CHECK-LABEL: @larger_kernel
// CHECK: tosa.depthwise_conv2d
func.func @larger_kernel(%i: tensor<1x2x2x2xi8>, %w: tensor<3x3x2x3xi8>, %b: tensor<6xi32>) -> tensor<1x2x2x6xi32> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, pad = array<i64: 1, 1, 1, 1>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<3x3x2x3xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x6xi32>
  return %r : tensor<1x2x2x6xi32>
}

// -----

func.func @bias(%i: tensor<1x2x2x2xi16>, %w: tensor<1x1x2x3xi8>, %b: tensor<6xi32>) -> tensor<1x2x2x6xi48> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{the bias has element type 'i32', but the result has 'i48' [lower-decomposed-types]}}
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = i48, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi16>, tensor<1x1x2x3xi8>, tensor<6xi32>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x6xi48>
  return %r : tensor<1x2x2x6xi48>
}

// -----

func.func @strided_bias(%i: tensor<1x2x2x2xi16>, %w: tensor<3x2x2x2xi8>, %b: tensor<3xi32>) -> tensor<1x4x4x3xi48> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{the bias has element type 'i32', but the result has 'i48' [lower-decomposed-types]}}
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = i48, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x2xi16>, tensor<3x2x2x2xi8>, tensor<3xi32>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x4x4x3xi48>
  return %r : tensor<1x4x4x3xi48>
}

// -----

// CHECK-LABEL: @zero_bias
// CHECK: tosa.mul
// CHECK-NOT: tosa.add
// CHECK: return
func.func @zero_bias(%i: tensor<1x2x2x2xi16>, %w: tensor<1x1x2x3xi8>) -> tensor<1x2x2x6xi48> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %b = "tosa.const"() <{values = dense<0> : tensor<6xi32>}> : () -> tensor<6xi32>
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = i48, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi16>, tensor<1x1x2x3xi8>, tensor<6xi32>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x6xi48>
  return %r : tensor<1x2x2x6xi48>
}
