// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @window_too_large(%arg0: tensor<1x2x2x1xf32>, %arg1: tensor<1x9x9x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x?x?x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{size of result dimension 1 comes out as -6, which is not positive [tosa-output-size-range]}}
  %1 = tosa.conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1x9x9x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  return %1 : tensor<1x?x?x1xf32>
}

// -----

func.func @no_position(%arg0: tensor<1x2x2x1xf32>) -> tensor<*xf32> {
  // expected-error @+1 {{size of result dimension 2 comes out as 0, which is not positive [tosa-output-size-range]}}
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>} : (tensor<1x2x2x1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @dilation_wraps(%arg0: tensor<1x2x2x1xf32>, %arg1: tensor<1x5x1x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x2x2x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{size of result dimension 1 overflows 64 bits [tosa-output-size-range]}}
  %1 = tosa.conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 4611686018427387904, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1x5x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %1 : tensor<1x2x2x1xf32>
}

// -----

func.func @stride_wraps(%arg0: tensor<1x3x3x1xf32>, %arg1: tensor<1x2x2x1xf32>, %arg2: tensor<1xf32>) -> tensor<*xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{size of result dimension 2 overflows 64 bits [tosa-output-size-range]}}
  %1 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 4611686018427387904>} : (tensor<1x3x3x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

func.func @cropped_away(%arg0: tensor<1x1x1x1xf32>, %arg1: tensor<1x3x3x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x?x3x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{size of result dimension 1 comes out as -1, which is not positive [tosa-output-size-range]}}
  %1 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, out_pad = array<i64: -2, -2, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x?x3x1xf32>
  return %1 : tensor<1x?x3x1xf32>
}

// -----

func.func @channels_wrap(%arg0: tensor<1x1x1x4294967296xf32>, %arg1: tensor<1x1x?x4294967296xf32>, %arg2: tensor<1xf32>) -> tensor<*xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{size of result dimension 3 overflows 64 bits [tosa-output-size-range]}}
  %1 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x4294967296xf32>, tensor<1x1x?x4294967296xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

func.func @padding_wraps(%arg0: tensor<3xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[4611686018427387904, 4611686018427387904]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{size of result dimension 0 overflows 64 bits [tosa-output-size-range]}}
  %2 = tosa.pad %arg0, %0, %1 : (tensor<3xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

func.func @tile_wraps(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tosa.const_shape {values = dense<[4611686018427387905]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{size of result dimension 0 overflows 64 bits [tosa-output-size-range]}}
  %1 = tosa.tile %arg0, %0 : (tensor<4xf32>, !tosa.shape<1>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

func.func @offset_past_input(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x?x3x1xf32> {
  %0 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[9, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{size of result dimension 1 comes out as -6, which is not positive [tosa-output-size-range]}}
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x3x1xf32>
  return %3 : tensor<1x?x3x1xf32>
}

// -----

func.func @one_position(%arg0: tensor<1x2x2x1xf32>, %arg1: tensor<1x9x9x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x?x?x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 3, 4, 3, 4>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1x9x9x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  return %1 : tensor<1x?x?x1xf32>
}

// -----

func.func @largest_size(%arg0: tensor<3xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[9223372036854775803, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<3xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

func.func @stride_never_taken(%arg0: tensor<1x3x1x1xf32>, %arg1: tensor<1x2x2x1xf32>, %arg2: tensor<1xf32>) -> tensor<*xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 4611686018427387904>} : (tensor<1x3x1x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
