// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-optional-decompositions | FileCheck %s

func.func @high(%i: tensor<1x2x2x2xui8>, %w: tensor<1x1x2x3xi8>, %b: tensor<6xi32>) -> tensor<1x2x2x6xi32> {
  %zi = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1xui8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{the zero point 128 would be read as -128 [lower-tosa-unsigned]}}
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xui8>, tensor<1x1x2x3xi8>, tensor<6xi32>, tensor<1xui8>, tensor<1xi8>) -> tensor<1x2x2x6xi32>
  return %r : tensor<1x2x2x6xi32>
}

// -----

// CHECK-LABEL: @low
// CHECK: dense<127>
// CHECK: tosa.sub
func.func @low(%i: tensor<1x2x2x2xui8>, %w: tensor<1x1x2x3xi8>, %b: tensor<6xi32>) -> tensor<1x2x2x6xi32> {
  %zi = "tosa.const"() <{values = dense<127> : tensor<1xui8>}> : () -> tensor<1xui8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xui8>, tensor<1x1x2x3xi8>, tensor<6xi32>, tensor<1xui8>, tensor<1xi8>) -> tensor<1x2x2x6xi32>
  return %r : tensor<1x2x2x6xi32>
}
