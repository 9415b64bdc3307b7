// Unsigned data, which stock computes with as signed or not at all.

// RUN: harden-opt %s %{lower} | %{run}

// CALL: mul [200, 255], [2, 255]
// CHECK: mul: [2] 400 65025
func.func @mul(%a: tensor<2xui8>, %b: tensor<2xui8>) -> tensor<2xi32> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %z : (tensor<2xui8>, tensor<2xui8>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CALL: shifted_mul [4294967295], [4294967295]
// CHECK: shifted_mul: [1] 4294967294
func.func @shifted_mul(%a: tensor<1xui32>, %b: tensor<1xui32>) -> tensor<1xui32> {
  %s = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %s : (tensor<1xui32>, tensor<1xui32>, tensor<1xi8>) -> tensor<1xui32>
  return %r : tensor<1xui32>
}

// CALL: unary [0, 5, 4294967295]
// CHECK: unary: [3] 0 5 4294967295 [3] 4294967295 4294967290 0 [3] 32 29 0
func.func @unary(%a: tensor<3xui32>) -> (tensor<3xui32>, tensor<3xui32>, tensor<3xui32>) {
  %x = tosa.abs %a : (tensor<3xui32>) -> tensor<3xui32>
  %y = tosa.bitwise_not %a : (tensor<3xui32>) -> tensor<3xui32>
  %z = tosa.clz %a : (tensor<3xui32>) -> tensor<3xui32>
  return %x, %y, %z : tensor<3xui32>, tensor<3xui32>, tensor<3xui32>
}

// CALL: negate [0, 100, 250]
// CHECK: negate: [3] 228 128 0
func.func @negate(%a: tensor<3xui8>) -> tensor<3xui8> {
  %y = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1xui8>
  %z = "tosa.const"() <{values = dense<100> : tensor<1xui8>}> : () -> tensor<1xui8>
  %r = tosa.negate %a, %y, %z : (tensor<3xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<3xui8>
  return %r : tensor<3xui8>
}

// CALL: reduce [[1, 200, 100], [255, 128, 127]]
// CHECK: reduce: [2x1] 200 255 [2x1] 1 127 [2x1] 45 254 [2x1] 32 128 [2] 1 0
func.func @reduce(%a: tensor<?x3xui8>) -> (tensor<?x1xui8>, tensor<?x1xui8>, tensor<?x1xui8>, tensor<?x1xui8>, tensor<?xi32>) {
  %max = tosa.reduce_max %a {axis = 1 : i32} : (tensor<?x3xui8>) -> tensor<?x1xui8>
  %min = tosa.reduce_min %a {axis = 1 : i32} : (tensor<?x3xui8>) -> tensor<?x1xui8>
  %sum = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<?x3xui8>) -> tensor<?x1xui8>
  %product = tosa.reduce_product %a {axis = 1 : i32} : (tensor<?x3xui8>) -> tensor<?x1xui8>
  %i = tosa.argmax %a {axis = 1 : i32} : (tensor<?x3xui8>) -> tensor<?xi32>
  return %max, %min, %sum, %product, %i : tensor<?x1xui8>, tensor<?x1xui8>, tensor<?x1xui8>, tensor<?x1xui8>, tensor<?xi32>
}

// CALL: unsigned_index [1, 2, 3]
// CHECK: unsigned_index: [] 2
func.func @unsigned_index(%a: tensor<3xf32>) -> tensor<ui8> {
  %r = tosa.argmax %a {axis = 0 : i32} : (tensor<3xf32>) -> tensor<ui8>
  return %r : tensor<ui8>
}

// CALL: rescale_from_ui32 [6, 4000000000]
// CHECK: rescale_from_ui32: [2] 3 2000000000
func.func @rescale_from_ui32(%a: tensor<2xui32>) -> tensor<2xi32> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = "tosa.const"() <{values = dense<0> : tensor<1xui32>}> : () -> tensor<1xui32>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.rescale %a, %m, %s, %y, %z {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xui32>, tensor<1xi32>, tensor<1xi8>, tensor<1xui32>, tensor<1xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CALL: rescale_to_ui32 [-6, 10]
// CHECK: rescale_to_ui32: [2] 0 5
func.func @rescale_to_ui32(%a: tensor<2xi32>) -> tensor<2xui32> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xui32>}> : () -> tensor<1xui32>
  %r = tosa.rescale %a, %m, %s, %y, %z {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xui32>) -> tensor<2xui32>
  return %r : tensor<2xui32>
}

// CALL: rescale_to_i64 [-1, 2147483647]
// CHECK: rescale_to_i64: [2] -268435456 576460752034988032
func.func @rescale_to_i64(%a: tensor<2xi32>) -> tensor<2xi64> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
  %r = tosa.rescale %a, %m, %s, %y, %z {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi64>) -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// CALL: matmul [[[200, 3]]], [[[255], [1]]]
// CHECK: matmul: [1x1x1] 18288
func.func @matmul(%a: tensor<1x1x2xui8>, %b: tensor<1x2x1xui8>) -> tensor<1x1x1xi32> {
  %y = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1xui8>
  %z = "tosa.const"() <{values = dense<1> : tensor<1xui8>}> : () -> tensor<1xui8>
  %r = tosa.matmul %a, %b, %y, %z : (tensor<1x1x2xui8>, tensor<1x2x1xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x1x1xi32>
  return %r : tensor<1x1x1xi32>
}

// CALL: depthwise [[[[200], [100]]]], [[[[130]], [[255]]]], [7]
// CHECK: depthwise: [1x1x2x1] 9151 -3405
func.func @depthwise(%a: tensor<1x1x2x1xui8>, %b: tensor<1x2x1x1xui8>, %c: tensor<1xi32>) -> tensor<1x1x2x1xi32> {
  %z = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1xui8>
  %r = tosa.depthwise_conv2d %a, %b, %c, %z, %z {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xui8>, tensor<1x2x1x1xui8>, tensor<1xi32>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x1x2x1xi32>
  return %r : tensor<1x1x2x1xi32>
}

// CALL: average [[[[200], [254], [0]]]]
// CHECK: average: [1x1x3x1] 230 255 157
func.func @average(%a: tensor<1x1x3x1xui8>) -> tensor<1x1x3x1xui8> {
  %y = "tosa.const"() <{values = dense<10> : tensor<1xui8>}> : () -> tensor<1xui8>
  %z = "tosa.const"() <{values = dense<40> : tensor<1xui8>}> : () -> tensor<1xui8>
  %r = tosa.avg_pool2d %a, %y, %z {acc_type = i32, kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x3x1xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x1x3x1xui8>
  return %r : tensor<1x1x3x1xui8>
}

// CALL: move [1, 200]
// CHECK: move: [2] 200 1
func.func @move(%a: tensor<?xui8>) -> tensor<2xui8> {
  %start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %j = tosa.concat %a, %a {axis = 0 : i32} : (tensor<?xui8>, tensor<?xui8>) -> tensor<?xui8>
  %r = tosa.slice %j, %start, %size : (tensor<?xui8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xui8>
  return %r : tensor<2xui8>
}

// CALL: move_between_stock_ops [1, 200]
// CHECK: move_between_stock_ops: [4] 1 200 1 200
func.func @move_between_stock_ops(%a: tensor<2xi32>) -> tensor<4xf32> {
  %u = tosa.cast %a : (tensor<2xi32>) -> tensor<2xui8>
  %j = tosa.concat %u, %u {axis = 0 : i32} : (tensor<2xui8>, tensor<2xui8>) -> tensor<4xui8>
  %r = tosa.cast %j : (tensor<4xui8>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}
