// Quantized data is computed with as its storage type. Stock then strips the
// quantized types from the signatures, and the casts cancel.

// RUN: harden-opt %s --harden-repair=all %{lower} \
// RUN: | mlir-opt --strip-func-quant-types --canonicalize | %{run}

!q = !quant.uniform<i8:f32, 0.5:1>
!u = !quant.uniform<u8:f32, 0.5:128>
!sum = !quant.uniform<i32:f32, 0.25>

// CALL: layer [[[[11], [-20]]]]
// CHECK: layer: [1x1x2x1] -15 69
func.func @layer(%a: tensor<1x1x2x1x!q>) -> tensor<1x1x2x1x!q> {
  %w = "tosa.const"() <{values = dense<[[[[3], [-4]]]]> : tensor<1x1x2x1xi8>}> : () -> tensor<1x1x2x1x!q>
  %bias = "tosa.const"() <{values = dense<10> : tensor<1xi32>}> : () -> tensor<1xi32>
  %z = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %conv = tosa.conv2d %a, %w, %bias, %z, %z {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1x!q>, tensor<1x1x2x1x!q>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x1x!sum>
  %scaled = tosa.rescale %conv, %m, %s, %y, %z {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x2x1x!sum>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x2x1x!q>
  %r = tosa.clamp %scaled {min_val = -15 : i8, max_val = 100 : i8} : (tensor<1x1x2x1x!q>) -> tensor<1x1x2x1x!q>
  return %r : tensor<1x1x2x1x!q>
}

// CALL: matmul [[[3, -5]]], [[[2], [11]]]
// CHECK: matmul: [1x1x1] -58
func.func @matmul(%a: tensor<1x1x2x!q>, %b: tensor<1x2x1x!q>) -> tensor<1x1x1x!sum> {
  %z = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.matmul %a, %b, %z, %z : (tensor<1x1x2x!q>, tensor<1x2x1x!q>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x!sum>
  return %r : tensor<1x1x1x!sum>
}

// The argument -56 is stored as 200.
// CALL: unsigned_matmul [[[-56]]], [[[100]]]
// CHECK: unsigned_matmul: [1x1x1] -2016
func.func @unsigned_matmul(%a: tensor<1x1x1x!u>, %b: tensor<1x1x1x!u>) -> tensor<1x1x1xi32> {
  %z = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1xui8>
  %r = tosa.matmul %a, %b, %z, %z : (tensor<1x1x1x!u>, tensor<1x1x1x!u>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x1x1xi32>
  return %r : tensor<1x1x1xi32>
}

// CALL: max_pool [[[[-56], [100]]]]
// CHECK: max_pool: [1x1x1x1] 100
func.func @max_pool(%a: tensor<1x1x2x1x!q>) -> tensor<1x1x1x1x!q> {
  %r = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1x!q>) -> tensor<1x1x1x1x!q>
  return %r : tensor<1x1x1x1x!q>
}

// CALL: unsigned_max_pool [[[[-56], [100]]]]
// CHECK: unsigned_max_pool: [1x1x1x1] -56
func.func @unsigned_max_pool(%a: tensor<1x1x2x1x!u>) -> tensor<1x1x1x1x!u> {
  %r = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1x!u>) -> tensor<1x1x1x1x!u>
  return %r : tensor<1x1x1x1x!u>
}

// CALL: average [[[[11], [-21]]]]
// CHECK: average: [1x1x2x1] 11 -5
func.func @average(%a: tensor<1x1x2x1x!q>) -> tensor<1x1x2x1x!q> {
  %z = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.avg_pool2d %a, %z, %z {acc_type = i32, kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1x!q>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x1x!q>
  return %r : tensor<1x1x2x1x!q>
}

// CALL: negate [5, -128]
// CHECK: negate: [2] -3 127
func.func @negate(%a: tensor<2x!q>) -> tensor<2x!q> {
  %z = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.negate %a, %z, %z : (tensor<2x!q>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x!q>
  return %r : tensor<2x!q>
}

// CALL: resize [[[[0], [8]]]]
// CHECK: resize: [1x2x4x1] 0 32 96 128 0 32 96 128
func.func @resize(%a: tensor<1x1x2x1x!q>) -> tensor<1x2x4x1xi32> {
  %scale = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x1x2x1x!q>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x4x1xi32>
  return %r : tensor<1x2x4x1xi32>
}

// CALL: per_channel [[[[6]]]]
// CHECK: per_channel: [1x1x1x2] 25 -10
func.func @per_channel(%a: tensor<1x1x1x1x!q>) -> tensor<1x1x1x2xi32> {
  %w = "tosa.const"() <{values = dense<[[[[3]]], [[[-4]]]]> : tensor<2x1x1x1xi8>}> : () -> tensor<2x1x1x1x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %bias = "tosa.const"() <{values = dense<10> : tensor<1xi32>}> : () -> tensor<1xi32>
  %z = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv2d %a, %w, %bias, %z, %y {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1x!q>, tensor<2x1x1x1x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x2xi32>
  return %r : tensor<1x1x1x2xi32>
}

// CALL: constant
// CHECK: constant: [2] 1 -2
func.func @constant() -> tensor<2x!q> {
  %r = "tosa.const"() <{values = dense<[1, -2]> : tensor<2xi8>}> : () -> tensor<2x!q>
  return %r : tensor<2x!q>
}
