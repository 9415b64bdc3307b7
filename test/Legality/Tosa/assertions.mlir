// Without assertions, these passes fail here with an error of their own.
// RUN: harden-opt %s --split-input-file --verify-diagnostics \
// RUN:   --pass-pipeline='builtin.module(func.func(tosa-to-linalg-named),one-shot-bufferize)'
// REQUIRES: asserts

func.func @depthwise(%x: tensor<2x5x5x3xf32>, %w: tensor<?x?x?x?xf32>, %b: tensor<6xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{[lower-ranked]}}
  %0 = tosa.depthwise_conv2d %x, %w, %b, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x5x5x3xf32>, tensor<?x?x?x?xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

ml_program.global private mutable @state : tensor<4x!tosa.mxint8>
func.func @load() {
  // expected-error @+1 {{whose elements no memref can hold [lower-memref-element-type]}}
  %0 = ml_program.global_load @state : tensor<4x!tosa.mxint8>
  return
}

// -----

ml_program.global private mutable @state(dense<0> : tensor<4xi8>) : tensor<4xi8>
func.func @load_bytes() {
  %0 = ml_program.global_load @state : tensor<4xi8>
  return
}
