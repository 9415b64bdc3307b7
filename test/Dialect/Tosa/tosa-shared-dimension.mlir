// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @batch(%arg0: tensor<2x2x2x1xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1xf32>) -> tensor<7x2x2x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{dimension 0 of output has size 7, but dimension 0 of input has size 2 [tosa-shared-dimension]}}
  %1 = tosa.conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x2x2x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<7x2x2x1xf32>
  return %1 : tensor<7x2x2x1xf32>
}

// -----

func.func @input_channels(%arg0: tensor<1x2x2x3xf32>, %arg1: tensor<1x1x1x5xf32>, %arg2: tensor<1xf32>) -> tensor<*xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{dimension 3 of weight has size 5, but dimension 3 of input has size 3 [tosa-shared-dimension]}}
  %1 = tosa.conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x3xf32>, tensor<1x1x1x5xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

func.func @output_channels(%arg0: tensor<*xf32>, %arg1: tensor<4x1x1x1x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x2x2x2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{dimension 4 of output has size 3, but dimension 0 of weight has size 4 [tosa-shared-dimension]}}
  %1 = tosa.conv3d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<*xf32>, tensor<4x1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2x3xf32>
  return %1 : tensor<1x2x2x2x3xf32>
}

// -----

func.func @depthwise_channels(%arg0: tensor<1x2x2x3xf32>, %arg1: tensor<1x1x2x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x2x2x?xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{dimension 2 of weight has size 2, but dimension 3 of input has size 3 [tosa-shared-dimension]}}
  %1 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x3xf32>, tensor<1x1x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x?xf32>
  return %1 : tensor<1x2x2x?xf32>
}

// -----

func.func @transposed_channels(%arg0: tensor<1x2x2x2xf32>, %arg1: tensor<3x1x1x5xf32>, %arg2: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{dimension 3 of weight has size 5, but dimension 3 of input has size 2 [tosa-shared-dimension]}}
  %1 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xf32>, tensor<3x1x1x5xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x3xf32>
  return %1 : tensor<1x2x2x3xf32>
}

// -----

func.func @avg_pool_channels(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x2x2x5xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{dimension 3 of output has size 5, but dimension 3 of input has size 1 [tosa-shared-dimension]}}
  %1 = tosa.avg_pool2d %arg0, %0, %0 {acc_type = f32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x5xf32>
  return %1 : tensor<1x2x2x5xf32>
}

// -----

func.func @max_pool_batch(%arg0: tensor<1x2x2x1xf32>) -> tensor<3x2x2x1xf32> {
  // expected-error @+1 {{dimension 0 of output has size 3, but dimension 0 of input has size 1 [tosa-shared-dimension]}}
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>) -> tensor<3x2x2x1xf32>
  return %0 : tensor<3x2x2x1xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @inner_size(%arg0: tensor<1x2x3xf32>, %arg1: tensor<1x5x4xf32>) -> tensor<1x2x4xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{dimension 1 of b has size 5, but dimension 2 of a has size 3 [tosa-shared-dimension]}}
  %1 = tosa.matmul %arg0, %arg1, %0, %0 : (tensor<1x2x3xf32>, tensor<1x5x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return %1 : tensor<1x2x4xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @batch_behind_dynamic_size(%arg0: tensor<?x2x3xf32>, %arg1: tensor<2x3x4xf32>) -> tensor<3x2x4xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{dimension 0 of output has size 3, but dimension 0 of b has size 2 [tosa-shared-dimension]}}
  %1 = tosa.matmul %arg0, %arg1, %0, %0 : (tensor<?x2x3xf32>, tensor<2x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x2x4xf32>
  return %1 : tensor<3x2x4xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @matmul_result(%arg0: tensor<1x2x3xf32>, %arg1: tensor<1x3x4xf32>) -> tensor<1x2x9xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{dimension 2 of output has size 9, but dimension 2 of b has size 4 [tosa-shared-dimension]}}
  %1 = tosa.matmul %arg0, %arg1, %0, %0 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x9xf32>
  return %1 : tensor<1x2x9xf32>
}

// -----

func.func @second_result(%arg0: tensor<1x4x4xf32>) -> (tensor<*xf32>, tensor<2x4x3xf32>) {
  // expected-error @+1 {{dimension 0 of output_imag has size 2, but dimension 0 of input_real has size 1 [tosa-shared-dimension]}}
  %0:2 = tosa.rfft2d %arg0 : (tensor<1x4x4xf32>) -> (tensor<*xf32>, tensor<2x4x3xf32>)
  return %0#0, %0#1 : tensor<*xf32>, tensor<2x4x3xf32>
}

// -----

func.func @resize_channels(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x3x3x7xf32> {
  %0 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{dimension 3 of output has size 7, but dimension 3 of input has size 1 [tosa-shared-dimension]}}
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x7xf32>
  return %2 : tensor<1x3x3x7xf32>
}

// -----

func.func @equal(%arg0: tensor<1x2x3xf32>, %arg1: tensor<1x3x4xf32>) -> tensor<1x2x4xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.matmul %arg0, %arg1, %0, %0 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return %1 : tensor<1x2x4xf32>
}

// -----

func.func @dynamic(%arg0: tensor<?x2x2x3xf32>, %arg1: tensor<4x1x1x?xf32>, %arg2: tensor<1xf32>) -> tensor<7x2x2x?xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x2x2x3xf32>, tensor<4x1x1x?xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<7x2x2x?xf32>
  return %1 : tensor<7x2x2x?xf32>
}
