// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-optional-decompositions | FileCheck %s
// RUN: harden-opt %s --split-input-file --tosa-optional-decompositions | FileCheck %s --check-prefix=REPAIR

// REPAIR-LABEL: @input
// REPAIR: tensor.cast %arg0 : tensor<*xf32> to tensor<?x?x?x?xf32>
func.func @input(%i: tensor<*xf32>, %w: tensor<3x3x3x2xf32>, %b: tensor<3xf32>) -> tensor<1x5x5x3xf32> {
  %zi = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zw = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{the input has the unranked type 'tensor<*xf32>' [lower-ranked]}}
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<*xf32>, tensor<3x3x3x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x3xf32>
  return %r : tensor<1x5x5x3xf32>
}

// -----

// REPAIR-LABEL: @result
// REPAIR: %[[CONV:.*]] = tosa.conv2d {{.*}} -> tensor<1x4x4x3xf32>
// REPAIR: tensor.cast %[[CONV]] : tensor<1x4x4x3xf32> to tensor<*xf32>
func.func @result(%i: tensor<1x2x2x2xf32>, %w: tensor<3x3x3x2xf32>, %b: tensor<3xf32>) -> tensor<*xf32> {
  %zi = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zw = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{the result has the unranked type 'tensor<*xf32>' [lower-ranked]}}
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xf32>, tensor<3x3x3x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

func.func @any_depthwise(%i: tensor<1x3x3x2xf32>, %w: tensor<1x1x2x3xf32>, %b: tensor<6xf32>) -> tensor<*xf32> {
  %zi = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zw = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{the result has the unranked type 'tensor<*xf32>' [lower-ranked]}}
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x3x3x2xf32>, tensor<1x1x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// REPAIR-LABEL: @bias
// REPAIR: tensor.cast %arg2 : tensor<*xf32> to tensor<?xf32>
// REPAIR: tosa.mul
func.func @bias(%i: tensor<1x2x2x2xf32>, %w: tensor<1x1x2x3xf32>, %b: tensor<*xf32>) -> tensor<1x2x2x6xf32> {
  %zi = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zw = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{the bias has the unranked type 'tensor<*xf32>' [lower-ranked]}}
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xf32>, tensor<1x1x2x3xf32>, tensor<*xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x6xf32>
  return %r : tensor<1x2x2x6xf32>
}

// -----

// The pattern gives up before it looks at the result.
// CHECK-LABEL: @dynamic_height
// CHECK: tosa.transpose_conv2d
func.func @dynamic_height(%i: tensor<1x?x2x2xf32>, %w: tensor<3x3x3x2xf32>, %b: tensor<3xf32>) -> tensor<*xf32> {
  %zi = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zw = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x?x2x2xf32>, tensor<3x3x3x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @weight
// CHECK: tosa.transpose_conv2d
func.func @weight(%i: tensor<1x2x2x2xf32>, %w: tensor<*xf32>, %b: tensor<3xf32>) -> tensor<1x5x5x3xf32> {
  %zi = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zw = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %i, %w, %b, %zi, %zw {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x2xf32>, tensor<*xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x3xf32>
  return %r : tensor<1x5x5x3xf32>
}

// -----

// CHECK-LABEL: @dead
// CHECK-NOT: tosa.depthwise_conv2d
// CHECK: return
func.func @dead(%i: tensor<*xf32>, %w: tensor<1x1x2x3xf32>, %b: tensor<6xf32>) {
  %zi = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zw = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.depthwise_conv2d %i, %w, %b, %zi, %zw {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<1x1x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x6xf32>
  return
}
