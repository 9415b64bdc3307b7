// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

func.func @abs(%arg0: tensor<4xui8>) -> tensor<4xui8> {
  // expected-error @+1 {{tosa-to-linalg: the input has element type 'ui8', expected a type that is not unsigned [lower-element-type]}}
  %0 = tosa.abs %arg0 : (tensor<4xui8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

func.func @bitwise_not(%arg0: tensor<4xui8>) -> tensor<4xui8> {
  // expected-error @+1 {{tosa-to-linalg: the input has element type 'ui8', expected a type that is not unsigned [lower-element-type]}}
  %0 = tosa.bitwise_not %arg0 : (tensor<4xui8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

func.func @clz(%arg0: tensor<4xui32>) -> tensor<4xui32> {
  // expected-error @+1 {{tosa-to-linalg: the input has element type 'ui32', expected a type that is not unsigned [lower-element-type]}}
  %0 = tosa.clz %arg0 : (tensor<4xui32>) -> tensor<4xui32>
  return %0 : tensor<4xui32>
}

// -----

func.func @rounded_shift(%arg0: tensor<4xui8>, %arg1: tensor<4xui8>) -> tensor<4xui8> {
  // expected-error @+1 {{tosa-to-linalg: the input has element type 'ui8', expected a signless integer of 2 bits or more when round is true [lower-element-type]}}
  %0 = tosa.arithmetic_right_shift %arg0, %arg1 {round = true} : (tensor<4xui8>, tensor<4xui8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

func.func @negate(%arg0: tensor<4xi128>) -> tensor<4xi128> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi128>}> : () -> tensor<1xi128>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi128>}> : () -> tensor<1xi128>
  // expected-error @+1 {{tosa-to-linalg: the input has element type 'i128', expected a float or a signless integer of at most 64 bits [lower-element-type]}}
  %2 = tosa.negate %arg0, %0, %1 : (tensor<4xi128>, tensor<1xi128>, tensor<1xi128>) -> tensor<4xi128>
  return %2 : tensor<4xi128>
}

// -----

func.func @scaled_mul(%arg0: tensor<4xi64>, %arg1: tensor<4xi64>, %arg2: tensor<1xi8>) -> tensor<4xi64> {
  // expected-error @+1 {{tosa-to-linalg: the shift is not a constant 0, and the result has element type 'i64', expected a 32-bit integer [lower-element-type]}}
  %0 = tosa.mul %arg0, %arg1, %arg2 : (tensor<4xi64>, tensor<4xi64>, tensor<1xi8>) -> tensor<4xi64>
  return %0 : tensor<4xi64>
}

// -----

func.func @cast_floats(%arg0: tensor<4xf16>) -> tensor<4xbf16> {
  // expected-error @+1 {{tosa-to-linalg: 'f16' would be truncated to 'bf16', which has the same width [lower-element-type]}}
  %0 = tosa.cast %arg0 : (tensor<4xf16>) -> tensor<4xbf16>
  return %0 : tensor<4xbf16>
}

// -----

func.func @cast_sign(%arg0: tensor<4xui8>) -> tensor<4xi8> {
  // expected-error @+1 {{tosa-to-linalg: 'ui8' would be truncated to 'i8', which has the same width [lower-element-type]}}
  %0 = tosa.cast %arg0 : (tensor<4xui8>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// -----

func.func @reduce_sum(%arg0: tensor<4xui8>) -> tensor<1xui8> {
  // expected-error @+1 {{tosa-to-linalg: the input has element type 'ui8', expected a type that is not unsigned [lower-element-type]}}
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<4xui8>) -> tensor<1xui8>
  return %0 : tensor<1xui8>
}

// -----

func.func @argmax(%arg0: tensor<2x3xui8>) -> tensor<2xi32> {
  // expected-error @+1 {{tosa-to-linalg: the input has element type 'ui8', expected a type that is not unsigned [lower-element-type]}}
  %0 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<2x3xui8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

func.func @table(%arg0: tensor<4xui8>, %arg1: tensor<256xi8>) -> tensor<4xi8> {
  // expected-error @+1 {{tosa-to-linalg: the input has element type 'ui8', expected a signless integer [lower-element-type]}}
  %0 = tosa.table %arg0, %arg1 : (tensor<4xui8>, tensor<256xi8>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// -----

func.func @table_entries(%arg0: tensor<4xi8>, %arg1: tensor<256xui8>) -> tensor<4xi8> {
  // expected-error @+1 {{tosa-to-linalg: the table and the result have element types 'ui8' and 'i8', expected signless integers [lower-element-type]}}
  %0 = tosa.table %arg0, %arg1 : (tensor<4xi8>, tensor<256xui8>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// -----

func.func @rescale(%arg0: tensor<2x3xi32>) -> tensor<2x3xi64> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
  // expected-error @+1 {{tosa-to-linalg: the result has element type 'i64', expected an integer of at most 32 bits [lower-element-type]}}
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi64>) -> tensor<2x3xi64>
  return %4 : tensor<2x3xi64>
}

// -----

func.func @rescale_quantized(%arg0: tensor<2x3xi32>) -> tensor<2x3x!quant.uniform<i8:f32, 5.000000e-01>> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg: the result has element type '!quant.uniform<i8:f32, 5.000000e-01>', expected an integer of at most 32 bits [lower-element-type]}}
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3x!quant.uniform<i8:f32, 5.000000e-01>>
  return %4 : tensor<2x3x!quant.uniform<i8:f32, 5.000000e-01>>
}

// -----

func.func @rescale_zero_point(%arg0: tensor<2x3xi8>, %arg1: tensor<1xi8>, %arg2: tensor<1xui32>) -> tensor<2x3xui32> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg: a zero point that is not a constant has element type 'ui32', expected a signless or a narrower integer [lower-element-type]}}
  %2 = tosa.rescale %arg0, %0, %1, %arg1, %arg2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xui32>) -> tensor<2x3xui32>
  return %2 : tensor<2x3xui32>
}

// -----

func.func @resize_quantized(%arg0: tensor<2x2x2x3x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<2x3x3x3xi32> {
  %0 = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{tosa-to-linalg: mode BILINEAR cannot take '!quant.uniform<i8:f32, 5.000000e-01>' to 'i32' [lower-element-type]}}
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<2x2x2x3x!quant.uniform<i8:f32, 5.000000e-01>>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3x3x3xi32>
  return %3 : tensor<2x3x3x3xi32>
}

// -----

func.func @resize_unsigned(%arg0: tensor<2x2x2x3xui8>) -> tensor<2x3x3x3xui8> {
  %0 = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{tosa-to-linalg: mode NEAREST_NEIGHBOR cannot take 'ui8' to 'ui8' [lower-element-type]}}
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<2x2x2x3xui8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3x3x3xui8>
  return %3 : tensor<2x3x3x3xui8>
}

// -----

func.func @conv2d_quantized(%arg0: tensor<2x4x4x3x!quant.uniform<i8:f32, 5.000000e-01>>, %arg1: tensor<5x2x2x3x!quant.uniform<i8:f32, 5.000000e-01>>, %arg2: tensor<5xi32>) -> tensor<2x3x3x5xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg-named: the input has element type '!quant.uniform<i8:f32, 5.000000e-01>', expected a signless integer or a float [lower-element-type]}}
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<5x2x2x3x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<5xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x3x5xi32>
  return %2 : tensor<2x3x3x5xi32>
}

// -----

func.func @conv2d_bias(%arg0: tensor<2x4x4x3xf64>, %arg1: tensor<5x2x2x3xf64>, %arg2: tensor<5xf64>) -> tensor<2x3x3x5xf64> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf64>}> : () -> tensor<1xf64>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf64>}> : () -> tensor<1xf64>
  // expected-error @+1 {{tosa-to-linalg-named: the bias of 'f64' cannot be extended to acc_type 'f32' [lower-element-type]}}
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xf64>, tensor<5x2x2x3xf64>, tensor<5xf64>, tensor<1xf64>, tensor<1xf64>) -> tensor<2x3x3x5xf64>
  return %2 : tensor<2x3x3x5xf64>
}

// -----

func.func @conv2d_zero_point(%arg0: tensor<2x4x4x3xi8>, %arg1: tensor<5x2x2x3xi8>, %arg2: tensor<5xi8>) -> tensor<2x3x3x5xi8> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg-named: the result has element type 'i8', expected acc_type 'i32' with a zero point that is not 0 [lower-element-type]}}
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xi8>, tensor<5x2x2x3xi8>, tensor<5xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x3x5xi8>
  return %2 : tensor<2x3x3x5xi8>
}

// -----

func.func @conv2d_weight(%arg0: tensor<2x4x4x3xf16>, %arg1: tensor<5x2x2x3xbf16>, %arg2: tensor<5xf16>) -> tensor<2x3x3x5xf16> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xbf16>}> : () -> tensor<1xbf16>
  // expected-error @+1 {{tosa-to-linalg-named: 'bf16' cannot be accumulated in 'f16', which has the same width [lower-element-type]}}
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xf16>, tensor<5x2x2x3xbf16>, tensor<5xf16>, tensor<1xf16>, tensor<1xbf16>) -> tensor<2x3x3x5xf16>
  return %2 : tensor<2x3x3x5xf16>
}

// -----

func.func @depthwise_conv2d(%arg0: tensor<2x4x4x3xui8>, %arg1: tensor<2x2x3x2xui8>, %arg2: tensor<6xi32>) -> tensor<2x3x3x6xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  // expected-error @+1 {{tosa-to-linalg-named: the input has element type 'ui8', expected a signless integer or a float [lower-element-type]}}
  %2 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xui8>, tensor<2x2x3x2xui8>, tensor<6xi32>, tensor<1xui8>, tensor<1xui8>) -> tensor<2x3x3x6xi32>
  return %2 : tensor<2x3x3x6xi32>
}

// -----

func.func @depthwise_conv2d_bias(%arg0: tensor<2x4x4x3xi8>, %arg1: tensor<2x2x3x2xi8>, %arg2: tensor<6xi16>) -> tensor<2x3x3x6xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg-named: the bias has element type 'i16', expected the result's 'i32' [lower-element-type]}}
  %2 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xi8>, tensor<2x2x3x2xi8>, tensor<6xi16>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x3x6xi32>
  return %2 : tensor<2x3x3x6xi32>
}

// -----

func.func @matmul(%arg0: tensor<1x2x3x!quant.uniform<i8:f32, 5.000000e-01>>, %arg1: tensor<1x3x4x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<1x2x4xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg-named: a has element type '!quant.uniform<i8:f32, 5.000000e-01>', expected a signless integer or a float [lower-element-type]}}
  %2 = tosa.matmul %arg0, %arg1, %0, %1 : (tensor<1x2x3x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<1x3x4x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
  return %2 : tensor<1x2x4xi32>
}

// -----

func.func @matmul_result(%arg0: tensor<1x2x3xi8>, %arg1: tensor<1x3x4xi8>) -> tensor<1x2x4x!quant.uniform<i32:f32, 5.000000e-01>> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg-named: the result has element type '!quant.uniform<i32:f32, 5.000000e-01>', expected an integer or a float [lower-element-type]}}
  %2 = tosa.matmul %arg0, %arg1, %0, %1 : (tensor<1x2x3xi8>, tensor<1x3x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4x!quant.uniform<i32:f32, 5.000000e-01>>
  return %2 : tensor<1x2x4x!quant.uniform<i32:f32, 5.000000e-01>>
}

// -----

func.func @matmul_same_width(%arg0: tensor<1x2x3xf16>, %arg1: tensor<1x3x4xf16>) -> tensor<1x2x4xbf16> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  // expected-error @+1 {{tosa-to-linalg-named: 'f16' cannot be accumulated in 'bf16', which has the same width [lower-element-type]}}
  %2 = tosa.matmul %arg0, %arg1, %0, %1 : (tensor<1x2x3xf16>, tensor<1x3x4xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x4xbf16>
  return %2 : tensor<1x2x4xbf16>
}

// -----

func.func @avg_pool2d(%arg0: tensor<2x4x4x3xf64>) -> tensor<2x3x3x3xf64> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf64>}> : () -> tensor<1xf64>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf64>}> : () -> tensor<1xf64>
  // expected-error @+1 {{tosa-to-linalg-named: acc_type 'f32' cannot be truncated to the result's 'f64' [lower-element-type]}}
  %2 = tosa.avg_pool2d %arg0, %0, %1 {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xf64>, tensor<1xf64>, tensor<1xf64>) -> tensor<2x3x3x3xf64>
  return %2 : tensor<2x3x3x3xf64>
}

// -----

func.func @avg_pool2d_unsigned(%arg0: tensor<2x4x4x3xui8>) -> tensor<2x3x3x3xui8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  // expected-error @+1 {{tosa-to-linalg-named: the input has element type 'ui8', expected a type that is not unsigned [lower-element-type]}}
  %2 = tosa.avg_pool2d %arg0, %0, %1 {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<2x3x3x3xui8>
  return %2 : tensor<2x3x3x3xui8>
}

// -----

func.func @max_pool2d(%arg0: tensor<2x4x4x3xui1>) -> tensor<2x3x3x3xui1> {
  // expected-error @+1 {{tosa-to-linalg-named: the input has element type 'ui1', expected i1 [lower-element-type]}}
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xui1>) -> tensor<2x3x3x3xui1>
  return %0 : tensor<2x3x3x3xui1>
}

// -----

func.func @concat(%arg0: tensor<2xui8>, %arg1: tensor<2xui8>) -> tensor<4xui8> {
  // expected-error @+1 {{tosa-to-tensor: the result has element type 'ui8', expected a type that is not unsigned [lower-element-type]}}
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2xui8>, tensor<2xui8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

func.func @slice(%arg0: tensor<6xui8>) -> tensor<2xui8> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{tosa-to-tensor: the input has element type 'ui8', expected a type that is not unsigned [lower-element-type]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<6xui8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xui8>
  return %2 : tensor<2xui8>
}

// -----

func.func @apply_scale(%arg0: tensor<4xi32>, %arg1: tensor<4xi64>, %arg2: tensor<4xi8>) -> tensor<4xi32> {
  // expected-error @+1 {{tosa-to-arith: the value and the multiplier have 32 and 64 bits, expected at most 64 and 63 [lower-element-type]}}
  %0 = tosa.apply_scale %arg0, %arg1, %arg2 {rounding_mode = SINGLE_ROUND} : (tensor<4xi32>, tensor<4xi64>, tensor<4xi8>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

// CHECK-LABEL: @unsigned_add(
// CHECK-NOT: tosa.add
func.func @unsigned_add(%arg0: tensor<4xui8>, %arg1: tensor<4xui8>) -> tensor<4xui8> {
  %0 = tosa.add %arg0, %arg1 : (tensor<4xui8>, tensor<4xui8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

// CHECK-LABEL: @plain_shift(
// CHECK-NOT: tosa.arithmetic_right_shift
func.func @plain_shift(%arg0: tensor<4xui8>, %arg1: tensor<4xui8>) -> tensor<4xui8> {
  %0 = tosa.arithmetic_right_shift %arg0, %arg1 {round = false} : (tensor<4xui8>, tensor<4xui8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

// Only without assertions: a build that is not optimized gets this wrong.
// CHECK-LABEL: @negate_i64(
// CHECK-NOT: tosa.negate
func.func @negate_i64(%arg0: tensor<4xi64>) -> tensor<4xi64> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
  %2 = tosa.negate %arg0, %0, %1 : (tensor<4xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<4xi64>
  return %2 : tensor<4xi64>
}

// -----

// CHECK-LABEL: @unscaled_mul(
// CHECK-NOT: tosa.mul
func.func @unscaled_mul(%arg0: tensor<4xi64>, %arg1: tensor<4xi64>) -> tensor<4xi64> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %arg0, %arg1, %0 : (tensor<4xi64>, tensor<4xi64>, tensor<1xi8>) -> tensor<4xi64>
  return %1 : tensor<4xi64>
}

// -----

// CHECK-LABEL: @mul_by_one(
// CHECK-NOT: tosa.mul
func.func @mul_by_one(%arg0: tensor<4xi64>, %arg1: tensor<1xi8>) -> tensor<4xi64> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<4xi64>}> : () -> tensor<4xi64>
  %1 = tosa.mul %arg0, %0, %arg1 : (tensor<4xi64>, tensor<4xi64>, tensor<1xi8>) -> tensor<4xi64>
  return %1 : tensor<4xi64>
}

// -----

// CHECK-LABEL: @cast_to_unsigned(
// CHECK-NOT: tosa.cast
func.func @cast_to_unsigned(%arg0: tensor<4xi8>) -> tensor<4xui8> {
  %0 = tosa.cast %arg0 : (tensor<4xi8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

// CHECK-LABEL: @cast_that_folds(
// CHECK-NOT: tosa.cast
func.func @cast_that_folds() -> tensor<4xbf16> {
  %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<4xf16>}> : () -> tensor<4xf16>
  %1 = tosa.cast %0 : (tensor<4xf16>) -> tensor<4xbf16>
  return %1 : tensor<4xbf16>
}

// -----

// CHECK-LABEL: @reduce_that_folds(
// CHECK-NOT: tosa.reduce_sum
func.func @reduce_that_folds(%arg0: tensor<4x1xui8>) -> tensor<4x1xui8> {
  %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<4x1xui8>) -> tensor<4x1xui8>
  return %0 : tensor<4x1xui8>
}

// -----

// CHECK-LABEL: @argmax_that_folds(
// CHECK-NOT: tosa.argmax
func.func @argmax_that_folds(%arg0: tensor<2x1xui8>) -> tensor<2xi32> {
  %0 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<2x1xui8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// CHECK-LABEL: @unsigned_table(
// CHECK-NOT: tosa.table
func.func @unsigned_table(%arg0: tensor<4xi8>, %arg1: tensor<256xui8>) -> tensor<4xui8> {
  %0 = tosa.table %arg0, %arg1 : (tensor<4xi8>, tensor<256xui8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

// -----

// CHECK-LABEL: @rescale_from_i48(
// CHECK-NOT: tosa.rescale
func.func @rescale_from_i48(%arg0: tensor<2x3xi48>) -> tensor<2x3xi32> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<1xi16>}> : () -> tensor<1xi16>
  %1 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x3xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi32>) -> tensor<2x3xi32>
  return %4 : tensor<2x3xi32>
}

// -----

// CHECK-LABEL: @bilinear_resize(
// CHECK-NOT: tosa.resize
func.func @bilinear_resize(%arg0: tensor<2x2x2x3xi8>) -> tensor<2x3x3x3xi32> {
  %0 = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<2x2x2x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3x3x3xi32>
  return %3 : tensor<2x3x3x3xi32>
}

// -----

// CHECK-LABEL: @conv2d_f16(
// CHECK-NOT: tosa.conv2d
func.func @conv2d_f16(%arg0: tensor<2x4x4x3xf16>, %arg1: tensor<5x2x2x3xf16>, %arg2: tensor<5xf16>) -> tensor<2x3x3x5xf16> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xf16>, tensor<5x2x2x3xf16>, tensor<5xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<2x3x3x5xf16>
  return %2 : tensor<2x3x3x5xf16>
}

// -----

// CHECK-LABEL: @depthwise_conv2d_i8(
// CHECK-NOT: tosa.depthwise_conv2d
func.func @depthwise_conv2d_i8(%arg0: tensor<2x4x4x3xi8>, %arg1: tensor<2x2x3x2xi8>, %arg2: tensor<6xi32>) -> tensor<2x3x3x6xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xi8>, tensor<2x2x3x2xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x3x6xi32>
  return %2 : tensor<2x3x3x6xi32>
}

// -----

// CHECK-LABEL: @matmul_f16(
// CHECK-NOT: tosa.matmul
func.func @matmul_f16(%arg0: tensor<1x2x3xf16>, %arg1: tensor<1x3x4xf16>) -> tensor<1x2x4xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %2 = tosa.matmul %arg0, %arg1, %0, %1 : (tensor<1x2x3xf16>, tensor<1x3x4xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x4xf32>
  return %2 : tensor<1x2x4xf32>
}

// -----

// CHECK-LABEL: @avg_pool2d_i8(
// CHECK-NOT: tosa.avg_pool2d
func.func @avg_pool2d_i8(%arg0: tensor<2x4x4x3xi8>) -> tensor<2x3x3x3xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.avg_pool2d %arg0, %0, %1 {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x3x3xi8>
  return %2 : tensor<2x3x3x3xi8>
}

// -----

// CHECK-LABEL: @unsigned_max_pool2d(
// CHECK-NOT: tosa.max_pool2d
func.func @unsigned_max_pool2d(%arg0: tensor<2x4x4x3xui8>) -> tensor<2x3x3x3xui8> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xui8>) -> tensor<2x3x3x3xui8>
  return %0 : tensor<2x3x3x3xui8>
}

// -----

// CHECK-LABEL: @slice_that_folds(
// CHECK-NOT: tosa.slice
func.func @slice_that_folds(%arg0: tensor<6xui8>) -> tensor<6xui8> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<6> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<6xui8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<6xui8>
  return %2 : tensor<6xui8>
}

// -----

// The verifier does not compare this quantized type with the input's.
func.func @pool_to_quantized(%x: tensor<1x4x4x1xi8>) -> tensor<1x4x4x1x!quant.any<i8:f32>> {
  // expected-error @+1 {{the input has element type 'i8', but the result has '!quant.any<i8:f32>' [lower-element-type]}}
  %r = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xi8>) -> tensor<1x4x4x1x!quant.any<i8:f32>>
  return %r : tensor<1x4x4x1x!quant.any<i8:f32>>
}

// -----

func.func @negate_to_quantized(%x: tensor<2xi8>) -> tensor<2x!quant.any<i8:f32>> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{the input has element type 'i8', but the result has '!quant.any<i8:f32>' [lower-element-type]}}
  %r = tosa.negate %x, %z, %z : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x!quant.any<i8:f32>>
  return %r : tensor<2x!quant.any<i8:f32>>
}

// -----

func.func @tile_to_quantized(%x: tensor<2xi8>) -> tensor<2x!quant.any<i8:f32>> {
  %s = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{the input has element type 'i8', but the result has '!quant.any<i8:f32>' [lower-element-type]}}
  %r = tosa.tile %x, %s : (tensor<2xi8>, !tosa.shape<1>) -> tensor<2x!quant.any<i8:f32>>
  return %r : tensor<2x!quant.any<i8:f32>>
}

// -----

func.func @pad_to_quantized(%x: tensor<2xi8>) -> tensor<2x!quant.any<i8:f32>> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %s = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{the input has element type 'i8', but the result has '!quant.any<i8:f32>' [lower-element-type]}}
  %r = tosa.pad %x, %s, %z : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<2x!quant.any<i8:f32>>
  return %r : tensor<2x!quant.any<i8:f32>>
}

// -----

func.func @slice_to_quantized(%x: tensor<2xi8>) -> tensor<2x!quant.any<i8:f32>> {
  %o = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{the input has element type 'i8', but the result has '!quant.any<i8:f32>' [lower-element-type]}}
  %r = tosa.slice %x, %o, %s : (tensor<2xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2x!quant.any<i8:f32>>
  return %r : tensor<2x!quant.any<i8:f32>>
}

// -----

!q = !quant.uniform<i8:f32:{0:1}, {{0.5}}>
func.func @quantized_max_pool2d_to_unsigned(%x: tensor<1x4x4x1x!q>) -> tensor<1x4x4x1xui8> {
  // expected-error @+1 {{expected an integer [lower-element-type]}}
  %r = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1x!q>) -> tensor<1x4x4x1xui8>
  return %r : tensor<1x4x4x1xui8>
}
