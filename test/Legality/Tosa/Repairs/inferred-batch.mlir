// Stock would take the batch of 2 for the number of channels, of which there are 3.

// RUN: harden-opt %s --verify-diagnostics --harden-remarks --tosa-infer-shapes > %t
// REQUIRES: mlir-22
// RUN: harden-opt %t --harden-repair=all %{lower} | %{run}

// CALL: batch [[[[1]]], [[[2]]]], [[[[3]]], [[[4]]], [[[5]]]], [10, 20, 30]
// CHECK: batch: [2x1x1x3] 13 24 35 16 28 40
func.func @batch(%x: tensor<2x1x1x1xf32>, %w: tensor<?x1x1x1xf32>, %b: tensor<?xf32>) -> tensor<2x1x1x?xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-remark @+1 {{[lower-inferred-channels]}}
  %r = tosa.transpose_conv2d %x, %w, %b, %z, %z {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x1x1x1xf32>, tensor<?x1x1x1xf32>, tensor<?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x1x1x?xf32>
  return %r : tensor<2x1x1x?xf32>
}
