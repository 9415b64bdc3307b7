// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-optional-decompositions | FileCheck %s
// RUN: harden-opt %s --split-input-file --tosa-optional-decompositions | FileCheck %s --check-prefix=REPAIR

// REPAIR-LABEL: @depthwise(
// REPAIR: tosa.mul
// REPAIR: tensor.cast {{.*}} to tensor<1x2x2x1xf32, "e">
func.func @depthwise(%x: tensor<1x2x2x1xf32>, %w: tensor<1x1x1x1xf32>, %b: tensor<1xf32>) -> tensor<1x2x2x1xf32, "e"> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{but is built as 'tensor<1x2x2x1xf32>' [lower-result-type]}}
  %r = tosa.depthwise_conv2d %x, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32, "e">
  return %r : tensor<1x2x2x1xf32, "e">
}

// -----

// CHECK: tosa.mul
func.func @depthwise(%x: tensor<1x2x2x1xf32>, %w: tensor<1x1x1x1xf32>, %b: tensor<1xf32>) -> tensor<1x2x2x1xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.depthwise_conv2d %x, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}
