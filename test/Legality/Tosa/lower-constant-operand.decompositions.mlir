// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-optional-decompositions | FileCheck %s

func.func @argument(%i: tensor<1x2x2x2xi8>, %w: tensor<3x3x3x2xi8>, %b: tensor<3xi32>, %zi: tensor<1xi8>) -> tensor<1x5x5x3xi32> {
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{input_zp is not a constant, and a stride is not 1 [lower-constant-operand]}}
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x5x3xi32>
  return %r : tensor<1x5x5x3xi32>
}

// -----

func.func @no_folder(%i: tensor<1x2x2x2xi8>, %w: tensor<3x3x3x2xi8>, %b: tensor<3xi32>) -> tensor<1x5x5x3xi32> {
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zw0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zw = tosa.identity %zw0 : (tensor<1xi8>) -> tensor<1xi8>
  // expected-error @+1 {{weight_zp is not a constant, and a stride is not 1 [lower-constant-operand]}}
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x5x3xi32>
  return %r : tensor<1x5x5x3xi32>
}

// -----

// CHECK-LABEL: @folds
// CHECK: tosa.conv2d
func.func @folds(%i: tensor<1x2x2x2xi8>, %w: tensor<3x3x3x2xi8>, %b: tensor<3xi32>) -> tensor<1x5x5x3xi32> {
  %zi0 = "tosa.const"() <{values = dense<0> : tensor<1x1xi8>}> : () -> tensor<1x1xi8>
  %zis = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %zi = tosa.reshape %zi0, %zis : (tensor<1x1xi8>, !tosa.shape<1>) -> tensor<1xi8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x5x3xi32>
  return %r : tensor<1x5x5x3xi32>
}

// -----

// CHECK-LABEL: @unit_stride
// CHECK: tosa.conv2d
func.func @unit_stride(%i: tensor<1x2x2x2xi8>, %w: tensor<3x3x3x2xi8>, %b: tensor<3xi32>, %zi: tensor<1xi8>) -> tensor<1x4x4x3xi32> {
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<3x3x3x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x3xi32>
  return %r : tensor<1x4x4x3xi32>
}

// -----

// CHECK-LABEL: @depthwise
// CHECK: tosa.depthwise_conv2d
func.func @depthwise(%i: tensor<1x2x2x2xi8>, %w: tensor<1x1x2x3xi8>, %b: tensor<6xi32>, %zi: tensor<1xi8>) -> tensor<1x2x2x6xi32> {
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<1x1x2x3xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x6xi32>
  return %r : tensor<1x2x2x6xi32>
}

// -----

// CHECK-LABEL: @zero_point_behind_a_cast(
// CHECK: tosa.conv2d
func.func @zero_point_behind_a_cast(%x: tensor<1x4x4x2xi8>, %w: tensor<5x3x3x2xi8>, %b: tensor<5xi32>) -> tensor<1x9x9x5xi32> {
  %z = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c = tensor.cast %z : tensor<1xi8> to tensor<1xi8>
  %r = tosa.transpose_conv2d %x, %w, %b, %c, %z {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x2xi8>, tensor<5x3x3x2xi8>, tensor<5xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x9x9x5xi32>
  return %r : tensor<1x9x9x5xi32>
}
