// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-infer-shapes | FileCheck %s
// RUN: harden-opt %s --split-input-file --tosa-infer-shapes | FileCheck %s --check-prefix=REPAIR

// Only in MLIR 22: later releases have a fix.
// REPAIR-LABEL: @conv2d(
// REPAIR: tosa.conv2d {{.*}} -> tensor<1x2x2x?xf32>
func.func @conv2d(%i: tensor<1x2x2x1xf32>, %w: tensor<?x1x1x1xf32>, %b: tensor<1xf32>) -> tensor<1x2x2x?xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{it would infer an output channel count of 1, which the operands do not determine [lower-inferred-channels]}}
  %r = tosa.conv2d %i, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<?x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x?xf32>
  return %r : tensor<1x2x2x?xf32>
}

// -----

// Only in MLIR 22: later releases have a fix.
// REPAIR-LABEL: @conv3d(
// REPAIR: tosa.conv3d {{.*}} -> tensor<1x?x?x?x?xf32>
func.func @conv3d(%i: tensor<1x2x2x2x1xf32>, %w: tensor<*xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{it would infer an output channel count of 1, which the operands do not determine [lower-inferred-channels]}}
  %r = tosa.conv3d %i, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x2x2x2x1xf32>, tensor<*xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// Only in MLIR 22: later releases have a fix.
// REPAIR-LABEL: @depthwise(
// REPAIR: tosa.depthwise_conv2d {{.*}} -> tensor<1x2x2x?xf32>
func.func @depthwise(%i: tensor<1x2x2x3xf32>, %w: tensor<1x1x3x?xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{it would infer an output channel count of 1, which the operands do not determine [lower-inferred-channels]}}
  %r = tosa.depthwise_conv2d %i, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x3xf32>, tensor<1x1x3x?xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// Only in MLIR 22: later releases have a fix.
// REPAIR-LABEL: @batch(
// REPAIR: tosa.transpose_conv2d {{.*}} -> tensor<7x2x2x?xf32>
func.func @batch(%i: tensor<7x2x2x1xf32>, %w: tensor<?x1x1x1xf32>, %b: tensor<?xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{it would infer an output channel count of 7, which the operands do not determine [lower-inferred-channels]}}
  %r = tosa.transpose_conv2d %i, %w, %b, %zp, %zp {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<7x2x2x1xf32>, tensor<?x1x1x1xf32>, tensor<?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @full_bias
// CHECK: -> tensor<1x2x2x5xf32>
func.func @full_bias(%i: tensor<1x2x2x1xf32>, %w: tensor<?x1x1x1xf32>, %b: tensor<5xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %i, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<?x1x1x1xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @static_weight
// CHECK: -> tensor<1x2x2x1xf32>
func.func @static_weight(%i: tensor<1x2x2x1xf32>, %w: tensor<1x1x1x1xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %i, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @static_result
// CHECK: -> tensor<?x?x?x4xf32>
func.func @static_result(%i: tensor<1x2x2x1xf32>, %w: tensor<?x1x1x1xf32>, %b: tensor<1xf32>) -> tensor<?x?x?x4xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %i, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<?x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x4xf32>
  return %r : tensor<?x?x?x4xf32>
}

// -----

// CHECK-LABEL: @dynamic_batch
// CHECK: -> tensor<?x2x2x?xf32>
func.func @dynamic_batch(%i: tensor<?x2x2x1xf32>, %w: tensor<?x1x1x1xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %i, %w, %b, %zp, %zp {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x2x2x1xf32>, tensor<?x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}
