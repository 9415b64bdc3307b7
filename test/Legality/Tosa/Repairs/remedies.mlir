// Each function follows the remedy of a finding. It needs no repair, and gives
// what the function of that name in a neighbouring file gives.

// RUN: harden-opt %s --harden-repair=none %{lower} | %{run}

// "repeat the first row or column of the input and add scale_n to the offset"
// CALL: half_pixel [[[[0], [8]], [[-128], [127]]]]
// CHECK: half_pixel: [1x4x4x1] 0 32 96 128 -512 -233 325 604 -1536 -763 783 1556 -2048 -1028 1012 2032
func.func @half_pixel(%a: tensor<1x2x2x1xi8>) -> tensor<1x4x4x1xi32> {
  %zeros = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %row = tosa.const_shape {values = dense<[1, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %column = tosa.const_shape {values = dense<[1, 3, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %scale = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[3, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %top = tosa.slice %a, %zeros, %row : (tensor<1x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x1x2x1xi8>
  %tall = tosa.concat %top, %a {axis = 1 : i32} : (tensor<1x1x2x1xi8>, tensor<1x2x2x1xi8>) -> tensor<1x3x2x1xi8>
  %left = tosa.slice %tall, %zeros, %column : (tensor<1x3x2x1xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x3x1x1xi8>
  %wide = tosa.concat %left, %tall {axis = 2 : i32} : (tensor<1x3x1x1xi8>, tensor<1x3x2x1xi8>) -> tensor<1x3x3x1xi8>
  %r = tosa.resize %wide, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x3x3x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xi32>
  return %r : tensor<1x4x4x1xi32>
}

// "choose a nearby scale with smaller terms"
// CALL: beyond_32_bits [[[[2], [4]]]]
// CHECK: beyond_32_bits: [1x1x3x1] 2 3 4
func.func @beyond_32_bits(%a: tensor<1x1x2x1xf32>) -> tensor<1x1x3x1xf32> {
  %scale = tosa.const_shape {values = dense<[1, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x1x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x3x1xf32>
  return %r : tensor<1x1x3x1xf32>
}

// "convert to a wider signless type with tosa.rescale"
// CALL: widen [[0, 127], [128, 255]]
// CHECK: widen: [2x2] 0 127 128 255
func.func @widen(%a: tensor<2x2xui8>) -> tensor<2x2xi32> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %w = tosa.rescale %a, %m, %s, %y, %z {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x2xui8>, tensor<1xi32>, tensor<1xi8>, tensor<1xui8>, tensor<1xi16>) -> tensor<2x2xi16>
  %r = tosa.cast %w : (tensor<2x2xi16>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// "cast to a wider signless integer, clamp it, and cast that"
// CALL: to_unsigned [-inf, -1, 0.5, 1.5, 200.4, 254.5, 255.5, inf]
// CHECK: to_unsigned: [8] 0 0 0 2 200 254 255 255
func.func @to_unsigned(%a: tensor<8xf32>) -> tensor<8xf32> {
  %w = tosa.cast %a : (tensor<8xf32>) -> tensor<8xi16>
  %c = tosa.clamp %w {min_val = 0 : i16, max_val = 255 : i16} : (tensor<8xi16>) -> tensor<8xi16>
  %u = tosa.cast %c : (tensor<8xi16>) -> tensor<8xui8>
  %r = tosa.cast %u : (tensor<8xui8>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}

// "cast through f32"
// CALL: from_fp8 [-448, -2.5, 3.5, 448]
// CHECK: from_fp8: [4] -448 -2 4 448
func.func @from_fp8(%a: tensor<4xf8E4M3FN>) -> tensor<4xi16> {
  %w = tosa.cast %a : (tensor<4xf8E4M3FN>) -> tensor<4xf32>
  %r = tosa.cast %w : (tensor<4xf32>) -> tensor<4xi16>
  return %r : tensor<4xi16>
}

// "clamp with tosa.maximum and tosa.minimum"
// CALL: clamp_wide [-9, 100, 1180591620717411303424]
// CHECK: clamp_wide: [3] -5 100 7
func.func @clamp_wide(%a: tensor<3xi128>) -> tensor<3xi128> {
  %min = "tosa.const"() <{values = dense<-5> : tensor<1xi128>}> : () -> tensor<1xi128>
  %max = "tosa.const"() <{values = dense<18446744073709551623> : tensor<1xi128>}> : () -> tensor<1xi128>
  %low = tosa.maximum %a, %min : (tensor<3xi128>, tensor<1xi128>) -> tensor<3xi128>
  %r = tosa.minimum %low, %max : (tensor<3xi128>, tensor<1xi128>) -> tensor<3xi128>
  return %r : tensor<3xi128>
}

// "cast to f32 in between"
// CALL: between_floats [1.5, 257, -inf]
// CHECK: between_floats: [3] 1.5 256 -inf
func.func @between_floats(%a: tensor<3xf16>) -> tensor<3xbf16> {
  %w = tosa.cast %a : (tensor<3xf16>) -> tensor<3xf32>
  %r = tosa.cast %w : (tensor<3xf32>) -> tensor<3xbf16>
  return %r : tensor<3xbf16>
}

// "make the parameter a constant"
// CALL: mul_rank_0 6, 7
// CHECK: mul_rank_0: [] 11
func.func @mul_rank_0(%a: tensor<i32>, %b: tensor<i32>) -> tensor<i32> {
  %s = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %s : (tensor<i32>, tensor<i32>, tensor<1xi8>) -> tensor<i32>
  return %r : tensor<i32>
}

// "pass both at run time"
// CALL: negate_pair [-128, 0, 127], [-128], [5]
// CHECK: negate_pair: [3] 5 -123 -128
func.func @negate_pair(%a: tensor<3xi8>, %b: tensor<1xi8>, %c: tensor<1xi8>) -> tensor<3xi8> {
  %r = tosa.negate %a, %b, %c : (tensor<3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

// "make the zero point a constant", "write both constants as dense<...>"
// CALL: rescale_input_zp [10, -20]
// CHECK: rescale_input_zp: [2] -59 54
func.func @rescale_input_zp(%a: tensor<2xi8>) -> tensor<2xi8> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %m, %s, %y, %z {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}

// "use SINGLE_ROUND"
// CALL: inexact [10, -20]
// CHECK: inexact: [2] 5 -10
func.func @inexact(%a: tensor<2xi8>) -> tensor<2xi8> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %m, %s, %z, %z {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}

// "convert the data to a supported element type around the op"
// CALL: narrow_bias [[[[-128]]]], [[[[100]]]], [-30000]
// CHECK: narrow_bias: [1x1x1x1] -42800
func.func @narrow_bias(%a: tensor<1x1x1x1xi8>, %b: tensor<1x1x1x1xi8>, %c: tensor<1xi16>) -> tensor<1x1x1x1xi32> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %bias = tosa.cast %c : (tensor<1xi16>) -> tensor<1xi32>
  %r = tosa.depthwise_conv2d %a, %b, %bias, %z, %z {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %r : tensor<1x1x1x1xi32>
}

// "declare the derived type, and follow the op with a tensor.cast"
// CALL: reduce [[1, 2], [3, 4]]
// CHECK: reduce: [2x1] 3 7
func.func @reduce(%a: tensor<2x2xf32>) -> tensor<?x?xf32> {
  %sum = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x2xf32>) -> tensor<2x1xf32>
  %r = tensor.cast %sum : tensor<2x1xf32> to tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// "reshape the condition to tensor<i1>", "declare one type throughout"
// CALL: branch [[1]], [-5, 2]
// CHECK: branch: [2] 5 2
func.func @branch(%c: tensor<1x1xi1>, %x: tensor<2xi32>) -> tensor<?xi32> {
  %scalar = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %flag = tosa.reshape %c, %scalar : (tensor<1x1xi1>, !tosa.shape<0>) -> tensor<i1>
  %y = tensor.cast %x : tensor<2xi32> to tensor<?xi32>
  %r = tosa.cond_if %flag : tensor<i1> -> tensor<?xi32> {
    %abs = tosa.abs %y : (tensor<?xi32>) -> tensor<?xi32>
    tosa.yield %abs : tensor<?xi32>
  } else {
    tosa.yield %y : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}

// "move the inner op into a function, and call that"
// CALL: nested_branches [[1]], 1, [-5, 2]
// CHECK: nested_branches: [2] 5 2
func.func @nested_branches(%c: tensor<1x1xi1>, %p: tensor<i1>, %x: tensor<2xi32>) -> tensor<?xi32> {
  %r = tosa.cond_if %p : tensor<i1> -> tensor<?xi32> {
    %inner = func.call @branch(%c, %x) : (tensor<1x1xi1>, tensor<2xi32>) -> tensor<?xi32>
    tosa.yield %inner : tensor<?xi32>
  } else {
    %y = tensor.cast %x : tensor<2xi32> to tensor<?xi32>
    tosa.yield %y : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}
