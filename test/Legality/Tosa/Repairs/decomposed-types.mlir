// The types that the decompositions cannot take. Canonicalization then cancels the casts.

// RUN: harden-opt %s --verify-diagnostics --harden-remarks --tosa-optional-decompositions > %t
// RUN: harden-opt %t --canonicalize --tosa-infer-shapes --canonicalize | harden-opt --harden-repair=all %{lower} \
// RUN: | mlir-opt --strip-func-quant-types --canonicalize | %{run}

!sum = !quant.uniform<i32:f32, 0.25>

// CALL: unranked_input [[[[1], [2]]]]
// CHECK: unranked_input: [1x1x4x1] 13 14 16 18
func.func @unranked_input(%x: tensor<1x1x2x1xf32>) -> tensor<1x1x4x1xf32> {
  %w = "tosa.const"() <{values = dense<[[[[3.0], [4.0]]]]> : tensor<1x1x2x1xf32>}> : () -> tensor<1x1x2x1xf32>
  %b = "tosa.const"() <{values = dense<10.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %any = tensor.cast %x : tensor<1x1x2x1xf32> to tensor<*xf32>
  // expected-remark @+1 {{[lower-ranked]}}
  %r = tosa.transpose_conv2d %any, %w, %b, %z, %z {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>} : (tensor<*xf32>, tensor<1x1x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x4x1xf32>
  return %r : tensor<1x1x4x1xf32>
}

// CALL: unranked_result [[[[1], [2]]]]
// CHECK: unranked_result: [1x1x3x1] 13 20 18
func.func @unranked_result(%x: tensor<1x1x2x1xf32>) -> tensor<1x1x3x1xf32> {
  %w = "tosa.const"() <{values = dense<[[[[3.0], [4.0]]]]> : tensor<1x1x2x1xf32>}> : () -> tensor<1x1x2x1xf32>
  %b = "tosa.const"() <{values = dense<10.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-remark @+1 {{[lower-ranked]}}
  %any = tosa.transpose_conv2d %x, %w, %b, %z, %z {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xf32>, tensor<1x1x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  %r = tensor.cast %any : tensor<*xf32> to tensor<1x1x3x1xf32>
  return %r : tensor<1x1x3x1xf32>
}

// CALL: encoded_result [[[[1], [2]]]]
// CHECK: encoded_result: [1x1x2x1] 13 16
func.func @encoded_result(%x: tensor<1x1x2x1xf32>) -> tensor<1x1x2x1xf32> {
  %w = "tosa.const"() <{values = dense<3.0> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %b = "tosa.const"() <{values = dense<10.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-remark @+1 {{[lower-result-type]}}
  %encoded = tosa.depthwise_conv2d %x, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x1xf32, "e">
  %r = tensor.cast %encoded : tensor<1x1x2x1xf32, "e"> to tensor<1x1x2x1xf32>
  return %r : tensor<1x1x2x1xf32>
}

// CALL: quantized_bias [[[[5], [-1]]]], [[[[3], [-4]]]], [100]
// CHECK: quantized_bias: [1x1x4x1] 106 92 88 116
func.func @quantized_bias(%x: tensor<1x1x2x1xi8>, %w: tensor<1x1x2x1xi8>, %b: tensor<1x!sum>) -> tensor<1x1x4x1x!sum> {
  %three = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-remark @+1 {{[lower-element-type]}}
  %r = tosa.transpose_conv2d %x, %w, %b, %three, %zero {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>} : (tensor<1x1x2x1xi8>, tensor<1x1x2x1xi8>, tensor<1x!sum>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x4x1x!sum>
  return %r : tensor<1x1x4x1x!sum>
}

// CALL: quantized_result [[[[5], [-128]]]], [[[[-2]]]], [100]
// CHECK: quantized_result: [1x1x2x1] 96 362
func.func @quantized_result(%x: tensor<1x1x2x1xi8>, %w: tensor<1x1x1x1xi8>, %b: tensor<1x!sum>) -> tensor<1x1x2x1x!sum> {
  %three = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-remark @+1 {{[lower-element-type]}}
  %r = tosa.depthwise_conv2d %x, %w, %b, %three, %zero {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xi8>, tensor<1x1x1x1xi8>, tensor<1x!sum>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x1x!sum>
  return %r : tensor<1x1x2x1x!sum>
}
