// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @convolution(%arg0: tensor<1x2x2x1xi8>, %arg1: tensor<1x1x1x1xi8>, %arg2: tensor<1xi32>) -> tensor<1x2x2x1xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense_resource<blob1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{weight_zp is a constant whose value cannot be read [tosa-inline-scalar]}}
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %2 : tensor<1x2x2x1xi32>
}

// -----

func.func @pooling(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32> {
  %0 = "tosa.const"() <{values = dense_resource<blob0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{input_zp is a constant whose value cannot be read [tosa-inline-scalar]}}
  %2 = tosa.avg_pool2d %arg0, %0, %1 {acc_type = f32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %2 : tensor<1x2x2x1xf32>
}

// -----

func.func @missing_blob(%arg0: tensor<1x2x3xi8>, %arg1: tensor<1x3x4xi8>) -> tensor<1x2x4xi32> {
  %0 = "tosa.const"() <{values = dense_resource<blob0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{a_zp is a constant whose value cannot be read [tosa-inline-scalar]}}
  %2 = tosa.matmul %arg0, %arg1, %0, %1 : (tensor<1x2x3xi8>, tensor<1x3x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
  return %2 : tensor<1x2x4xi32>
}

// -----

func.func @negate(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense_resource<blob1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{output_zp is a constant whose value cannot be read [tosa-inline-scalar]}}
  %2 = tosa.negate %arg0, %0, %1 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %2 : tensor<2xi8>
}

// -----

func.func @rescale(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense_resource<blob2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{input_zp is a constant whose value cannot be read [tosa-inline-scalar]}}
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %4 : tensor<2xi8>
}

// -----

func.func @float_shift(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense_resource<blob0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{shift is a constant whose value cannot be read [tosa-inline-scalar]}}
  %1 = tosa.mul %arg0, %arg1, %0 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

func.func @integer_shift(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense_resource<blob0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %arg0, %arg1, %0 : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

{-#
  dialect_resources: {
    builtin: {
      blob0: "0x0800000000"
    }
  }
#-}

// -----

func.func @sparse(%arg0: tensor<2xi8>) -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = sparse<> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.negate %arg0, %0, %1 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %2 : tensor<2xi8>
}

// -----

func.func @weight(%arg0: tensor<1x2x2x1xi8>, %arg1: tensor<1xi32>) -> tensor<1x2x2x1xi32> {
  %0 = "tosa.const"() <{values = dense_resource<blob0> : tensor<1x1x1x1xi8>}> : () -> tensor<1x1x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.conv2d %arg0, %0, %arg1, %1, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %2 : tensor<1x2x2x1xi32>
}

{-#
  dialect_resources: {
    builtin: {
      blob0: "0x0800000007"
    }
  }
#-}

// -----

// The blob is read, so stock's own rule on the value applies.
func.func @wrong_value(%arg0: tensor<2xi16>) -> tensor<2xi16> {
  %0 = "tosa.const"() <{values = dense_resource<seven> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @+1 {{input1 zero point must be zero for non-int8 integer types}}
  %1 = tosa.negate %arg0, %0, %0 : (tensor<2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2xi16>
  return %1 : tensor<2xi16>
}
{-# dialect_resources: {builtin: {seven: "0x080000000700"}} #-}
