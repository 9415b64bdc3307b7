// Results whose declared type is not the one that stock derives, and mixes of
// element types that its named ops cannot take.

// RUN: harden-opt %s %{lower} | %{run}

// CALL: reduce [[1, 2], [3, 4]]
// CHECK: reduce: [2x1] 3 7
func.func @reduce(%a: tensor<2x2xf32>) -> tensor<?x?xf32> {
  %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x2xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CALL: argmax [[1, 2], [-inf, -inf]]
// CHECK: argmax: [2] 1 0
func.func @argmax(%a: tensor<2x2xf32>) -> tensor<?xi32> {
  %r = tosa.argmax %a {axis = 1 : i32} : (tensor<2x2xf32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// CALL: reduce_f64 [inf, inf]
// CHECK: reduce_f64: [1] inf
func.func @reduce_f64(%a: tensor<2xf64>) -> tensor<1xf64> {
  %r = tosa.reduce_min %a {axis = 0 : i32} : (tensor<2xf64>) -> tensor<1xf64>
  return %r : tensor<1xf64>
}

// CALL: reverse [1, 2]
// CHECK: reverse: [2] 2 1
func.func @reverse(%a: tensor<?xf32>) -> tensor<2xf32> {
  %r = tosa.reverse %a {axis = 0 : i32} : (tensor<?xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CALL: gather [[[5], [6]]], [[1, 1, 0]]
// CHECK: gather: [1x3x1] 6 6 5
func.func @gather(%a: tensor<?x2x1xf32>, %b: tensor<1x3xi32>) -> tensor<1x?x1xf32> {
  %r = tosa.gather %a, %b : (tensor<?x2x1xf32>, tensor<1x3xi32>) -> tensor<1x?x1xf32>
  return %r : tensor<1x?x1xf32>
}

// CALL: slice [1, 2, 3, 4]
// CHECK: slice: [3] 2 3 4
func.func @slice(%a: tensor<4xf32>) -> tensor<3xf32> {
  %start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %a, %start, %size : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CALL: tile [[1, 2]]
// CHECK: tile: [2x6] 1 2 1 2 1 2 1 2 1 2 1 2
func.func @tile(%a: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %n = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.tile %a, %n : (tensor<?x?xi32>, !tosa.shape<2>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// CALL: channels [[[[3]]]], [[[[2]]], [[[4]]]], [1]
// CHECK: channels: [1x1x1x2] 7 13
func.func @channels(%a: tensor<1x1x1x1xf32>, %b: tensor<2x1x1x1xf32>, %c: tensor<1xf32>) -> tensor<1x1x1x?xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %a, %b, %c, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<2x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x?xf32>
  return %r : tensor<1x1x1x?xf32>
}

// CALL: depthwise_channels [[[[3]]]], [[[[2, 4]]]], [1, 2]
// CHECK: depthwise_channels: [1x1x1x2] 7 14
func.func @depthwise_channels(%a: tensor<1x1x1x1xf32>, %b: tensor<1x1x1x2xf32>, %c: tensor<2xf32>) -> tensor<1x1x1x?xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.depthwise_conv2d %a, %b, %c, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x?xf32>
  return %r : tensor<1x1x1x?xf32>
}

// CALL: narrow_bias [[[[-128]]]], [[[[100]]]], [-30000]
// CHECK: narrow_bias: [1x1x1x1] -42800
func.func @narrow_bias(%a: tensor<1x1x1x1xi8>, %b: tensor<1x1x1x1xi8>, %c: tensor<1xi16>) -> tensor<1x1x1x1xi32> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.depthwise_conv2d %a, %b, %c, %z, %z {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %r : tensor<1x1x1x1xi32>
}

// CALL: narrow_result [[[[11]]]], [[[[21]]]], [-3]
// CHECK: narrow_result: [1x1x1x1] 197
func.func @narrow_result(%a: tensor<1x1x1x1xi8>, %b: tensor<1x1x1x1xi8>, %c: tensor<1xi16>) -> tensor<1x1x1x1xi16> {
  %z = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv2d %a, %b, %c, %z, %z {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi16>
  return %r : tensor<1x1x1x1xi16>
}

// CALL: conv_f64 [[[[[1e100]]]]], [[[[[2]]]]], [1e100]
// CHECK: conv_f64: [1x1x1x1x1] 3e+100
func.func @conv_f64(%a: tensor<1x1x1x1x1xf64>, %b: tensor<1x1x1x1x1xf64>, %c: tensor<1xf64>) -> tensor<1x1x1x1x?xf64> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %r = tosa.conv3d %a, %b, %c, %z, %z {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x1x1x1x1xf64>, tensor<1x1x1x1x1xf64>, tensor<1xf64>, tensor<1xf64>, tensor<1xf64>) -> tensor<1x1x1x1x?xf64>
  return %r : tensor<1x1x1x1x?xf64>
}

// CALL: average_f64 [[[[1e+100], [3e+100]]]]
// CHECK: average_f64: [1x1x2x1] 1e+100 2e+100
func.func @average_f64(%a: tensor<1x1x2x1xf64>) -> tensor<1x1x2x1xf64> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %r = tosa.avg_pool2d %a, %z, %z {acc_type = f32, kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xf64>, tensor<1xf64>, tensor<1xf64>) -> tensor<1x1x2x1xf64>
  return %r : tensor<1x1x2x1xf64>
}

// CALL: wide_bias [[[[3]]]], [[[[5]]]], [1152921504606846976]
// CHECK: wide_bias: [1x1x1x1] 1152921504606846991
func.func @wide_bias(%a: tensor<1x1x1x1xi16>, %b: tensor<1x1x1x1xi8>, %c: tensor<1xi64>) -> tensor<1x1x1x1xi64> {
  %y = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv2d %a, %b, %c, %y, %z {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi16>, tensor<1x1x1x1xi8>, tensor<1xi64>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x1x1x1xi64>
  return %r : tensor<1x1x1x1xi64>
}

// CALL: same_width [[[1, 2]]], [[[3], [4]]]
// CHECK: same_width: [1x1x1] 11
func.func @same_width(%a: tensor<1x1x2xf16>, %b: tensor<1x2x1xf16>) -> tensor<1x1x1xbf16> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %r = tosa.matmul %a, %b, %z, %z : (tensor<1x1x2xf16>, tensor<1x2x1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1xbf16>
  return %r : tensor<1x1x1xbf16>
}
