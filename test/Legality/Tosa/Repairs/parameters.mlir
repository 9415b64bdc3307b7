// Shifts, multipliers and zero points that are known only at run time.

// RUN: harden-opt %s %{lower} | %{run}

// CALL: mul_rank_0 6, 7, [2]
// CHECK: mul_rank_0: [] 11
// CALL: mul_rank_0 -2147483648, -2147483648, [62]
// CHECK: mul_rank_0: [] 1
// CALL: mul_rank_0 65536, 65537, [0]
// CHECK: mul_rank_0: [] 65536
func.func @mul_rank_0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<1xi8>) -> tensor<i32> {
  %r = tosa.mul %a, %b, %c : (tensor<i32>, tensor<i32>, tensor<1xi8>) -> tensor<i32>
  return %r : tensor<i32>
}

// CALL: mul_broadcast [[1], [3]], [[5, -7, 9]], [1]
// CHECK: mul_broadcast: [2x3] 3 -3 5 8 -10 14
// CALL: mul_broadcast [[1, 2]], [[3, 4]], [0]
// CHECK: mul_broadcast: [1x2] 3 8
func.func @mul_broadcast(%a: tensor<?x?xi32>, %b: tensor<?x?xi32>, %c: tensor<1xi8>) -> tensor<?x?xi32> {
  %r = tosa.mul %a, %b, %c : (tensor<?x?xi32>, tensor<?x?xi32>, tensor<1xi8>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// CALL: mul_unit_sizes [[[-128]], [[3]]], [[[-128, 2]]], [0]
// CHECK: mul_unit_sizes: [2x1x2] 16384 -256 -384 6
func.func @mul_unit_sizes(%a: tensor<2x1x1xi8>, %b: tensor<1x1x2xi8>, %c: tensor<1xi8>) -> tensor<2x1x2xi32> {
  %r = tosa.mul %a, %b, %c : (tensor<2x1x1xi8>, tensor<1x1x2xi8>, tensor<1xi8>) -> tensor<2x1x2xi32>
  return %r : tensor<2x1x2xi32>
}

// CALL: mul_floats [[1, 2], [3, 4]], [[2], [0.5]], [0]
// CHECK: mul_floats: [2x2] 2 4 1.5 2
func.func @mul_floats(%a: tensor<2x?xf32>, %b: tensor<2x1xf32>, %c: tensor<1xi8>) -> tensor<2x?xf32> {
  %r = tosa.mul %a, %b, %c : (tensor<2x?xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x?xf32>
  return %r : tensor<2x?xf32>
}

// CALL: mul_i64 [1099511627776, -3], [1099511627776, 1], [40]
// CHECK: mul_i64: [2] 1099511627776 0
func.func @mul_i64(%a: tensor<2xi64>, %b: tensor<2xi64>, %c: tensor<1xi8>) -> tensor<2xi64> {
  %r = tosa.mul %a, %b, %c : (tensor<2xi64>, tensor<2xi64>, tensor<1xi8>) -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// CALL: negate_rank_0 -128, [0], [0]
// CHECK: negate_rank_0: [] 127
// CALL: negate_rank_0 5, [3], [-10]
// CHECK: negate_rank_0: [] -12
func.func @negate_rank_0(%a: tensor<i8>, %b: tensor<1xi8>, %c: tensor<1xi8>) -> tensor<i8> {
  %r = tosa.negate %a, %b, %c : (tensor<i8>, tensor<1xi8>, tensor<1xi8>) -> tensor<i8>
  return %r : tensor<i8>
}

// CALL: negate_inner_size [[1, 2], [3, -2147483647]], [0], [0]
// CHECK: negate_inner_size: [2x2] -1 -2 -3 2147483647
func.func @negate_inner_size(%a: tensor<2x?xi32>, %b: tensor<1xi32>, %c: tensor<1xi32>) -> tensor<2x?xi32> {
  %r = tosa.negate %a, %b, %c : (tensor<2x?xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x?xi32>
  return %r : tensor<2x?xi32>
}

// CALL: negate_float 2, [0], [0]
// CHECK: negate_float: [] -2
func.func @negate_float(%a: tensor<f32>, %b: tensor<1xf32>, %c: tensor<1xf32>) -> tensor<f32> {
  %r = tosa.negate %a, %b, %c : (tensor<f32>, tensor<1xf32>, tensor<1xf32>) -> tensor<f32>
  return %r : tensor<f32>
}

// CALL: negate_pair [-128, 0, 127], [-128]
// CHECK: negate_pair: [3] 5 -123 -128
func.func @negate_pair(%a: tensor<3xi8>, %b: tensor<1xi8>) -> tensor<3xi8> {
  %z = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.negate %a, %b, %z : (tensor<3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

// CALL: negate_i128 [5, -7]
// CHECK: negate_i128: [2] -5 7
func.func @negate_i128(%a: tensor<2xi128>) -> tensor<2xi128> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi128>}> : () -> tensor<1xi128>
  %r = tosa.negate %a, %z, %z : (tensor<2xi128>, tensor<1xi128>, tensor<1xi128>) -> tensor<2xi128>
  return %r : tensor<2xi128>
}

// CALL: rescale_pair [[10, -20], [127, -128]], [1073741824, 1073741824]
// CHECK: rescale_pair: [2x2] 6 -83 64 -128
func.func @rescale_pair(%a: tensor<?x2xi8>, %b: tensor<2xi32>) -> tensor<?x2xi8> {
  %s = "tosa.const"() <{values = dense<[31, 28]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %z = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %b, %s, %z, %z {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<?x2xi8>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x2xi8>
  return %r : tensor<?x2xi8>
}

// CALL: rescale_double_round [1, -1, 3, -2, 1000], [31]
// CHECK: rescale_double_round: [5] 1 0 2 -1 500
// CALL: rescale_double_round [1, -1, 3, -2, 1000], [32]
// CHECK: rescale_double_round: [5] 1 0 1 -1 250
func.func @rescale_double_round(%a: tensor<5xi32>, %b: tensor<1xi8>) -> tensor<5xi32> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.rescale %a, %m, %b, %z, %z {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<5xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// CALL: rescale_i48 [140737488355327, -140737488355328], [32767]
// CHECK: rescale_i48: [2] 1073709056 -1073709056
func.func @rescale_i48(%a: tensor<2xi48>, %b: tensor<1xi16>) -> tensor<2xi32> {
  %s = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.rescale %a, %b, %s, %y, %z {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CALL: rescale_dynamic_size [2, 4, 6], [1073741824], [31]
// CHECK: rescale_dynamic_size: [3] 1 2 3
func.func @rescale_dynamic_size(%a: tensor<3xi8>, %b: tensor<?xi32>, %c: tensor<?xi8>) -> tensor<3xi8> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %b, %c, %z, %z {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3xi8>, tensor<?xi32>, tensor<?xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

// CALL: rescale_input_zp [10, -20], [-128]
// CHECK: rescale_input_zp: [2] -59 54
func.func @rescale_input_zp(%a: tensor<2xi8>, %b: tensor<1xi8>) -> tensor<2xi8> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %m, %s, %b, %z {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}

// CALL: rescale_output_zp [-400, 20, 400], [-128]
// CHECK: rescale_output_zp: [3] 0 -118 -1
func.func @rescale_output_zp(%a: tensor<3xi16>, %b: tensor<1xi8>) -> tensor<3xi8> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %r = tosa.rescale %a, %m, %s, %z, %b {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

// CALL: rescale_resource [10, -20]
// CHECK: rescale_resource: [2] 5 -10
func.func @rescale_resource(%a: tensor<2xi8>) -> tensor<2xi8> {
  %m = "tosa.const"() <{values = dense_resource<half> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %m, %s, %z, %z {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}

{-# dialect_resources: { builtin: { half: "0x0400000000000040" } } #-}
