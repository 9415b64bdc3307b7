// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-optional-decompositions | FileCheck %s
// RUN: harden-opt %s --split-input-file --tosa-optional-decompositions | FileCheck %s --check-prefix=REPAIR

// REPAIR-LABEL: @quantized_bias(
// REPAIR: quant.scast %arg2
// REPAIR: tosa.conv2d
// REPAIR: %[[SUM:.*]] = tosa.add {{.*}} -> tensor<1x5x5x3xi32>
// REPAIR: quant.scast %[[SUM]]
func.func @quantized_bias(%i: tensor<1x2x2x2x!quant.uniform<i8:f32, 0.5:3>>, %w: tensor<3x3x3x2x!quant.uniform<i8:f32, 0.5:3>>, %b: tensor<3x!quant.uniform<i32:f32, 0.5>>) -> tensor<1x5x5x3x!quant.uniform<i32:f32, 0.5>> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error-re @+1 {{the bias has element type{{.*}}expected an integer or a float [lower-element-type]}}
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x2x!quant.uniform<i8:f32, 0.5:3>>, tensor<3x3x3x2x!quant.uniform<i8:f32, 0.5:3>>, tensor<3x!quant.uniform<i32:f32, 0.5>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x5x3x!quant.uniform<i32:f32, 0.5>>
  return %r : tensor<1x5x5x3x!quant.uniform<i32:f32, 0.5>>
}

// -----

// CHECK-LABEL: @unit_stride
// CHECK: tosa.conv2d
func.func @unit_stride(%i: tensor<1x2x2x2x!quant.uniform<i8:f32, 0.5:3>>, %w: tensor<3x3x3x2x!quant.uniform<i8:f32, 0.5:3>>, %b: tensor<3x!quant.uniform<i32:f32, 0.5>>) -> tensor<1x4x4x3x!quant.uniform<i32:f32, 0.5>> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2x!quant.uniform<i8:f32, 0.5:3>>, tensor<3x3x3x2x!quant.uniform<i8:f32, 0.5:3>>, tensor<3x!quant.uniform<i32:f32, 0.5>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x3x!quant.uniform<i32:f32, 0.5>>
  return %r : tensor<1x4x4x3x!quant.uniform<i32:f32, 0.5>>
}

// -----

// REPAIR-LABEL: @zero_point(
// REPAIR: tosa.sub
// REPAIR: %[[SUM:.*]] = tosa.add {{.*}} -> tensor<1x2x2x6xi32>
// REPAIR: quant.scast %[[SUM]]
func.func @zero_point(%i: tensor<1x2x2x2xi8>, %w: tensor<1x1x2x3xi8>, %b: tensor<6x!quant.uniform<i32:f32, 0.5>>) -> tensor<1x2x2x6x!quant.uniform<i32:f32, 0.5>> {
  %zi = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error-re @+1 {{the result has element type{{.*}}expected an integer [lower-element-type]}}
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<1x1x2x3xi8>, tensor<6x!quant.uniform<i32:f32, 0.5>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x6x!quant.uniform<i32:f32, 0.5>>
  return %r : tensor<1x2x2x6x!quant.uniform<i32:f32, 0.5>>
}

// -----

// CHECK-LABEL: @no_zero_point
// CHECK: tosa.mul
func.func @no_zero_point(%i: tensor<1x2x2x2xi8>, %w: tensor<1x1x2x3xi8>, %b: tensor<6x!quant.uniform<i32:f32, 0.5>>) -> tensor<1x2x2x6x!quant.uniform<i32:f32, 0.5>> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<1x1x2x3xi8>, tensor<6x!quant.uniform<i32:f32, 0.5>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x6x!quant.uniform<i32:f32, 0.5>>
  return %r : tensor<1x2x2x6x!quant.uniform<i32:f32, 0.5>>
}
