// RUN: harden-opt %s --split-input-file --verify-diagnostics

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @slice(%arg0: tensor<4xf32>) -> tensor<3xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{result dimension 0 has size 3, but the operands give 2 [tosa-output-size]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

func.func @rest_of_slice(%arg0: tensor<4xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{result dimension 0 has size 2, but the operands give 3 [tosa-output-size]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

func.func @tile(%arg0: tensor<3xf32>) -> tensor<7xf32> {
  %0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{result dimension 0 has size 7, but the operands give 6 [tosa-output-size]}}
  %1 = tosa.tile %arg0, %0 : (tensor<3xf32>, !tosa.shape<1>) -> tensor<7xf32>
  return %1 : tensor<7xf32>
}

// -----

func.func @tile_dynamic_input(%arg0: tensor<?xf32>) -> tensor<7xf32> {
  %0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{result dimension 0 has size 7, but the operands give a multiple of 2 [tosa-output-size]}}
  %1 = tosa.tile %arg0, %0 : (tensor<?xf32>, !tosa.shape<1>) -> tensor<7xf32>
  return %1 : tensor<7xf32>
}

// -----

func.func @tile_open_multiple(%arg0: tensor<3xf32>) -> tensor<7xf32> {
  %0 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{result dimension 0 has size 7, but the operands give a multiple of 3 [tosa-output-size]}}
  %1 = tosa.tile %arg0, %0 : (tensor<3xf32>, !tosa.shape<1>) -> tensor<7xf32>
  return %1 : tensor<7xf32>
}

// -----

func.func @pad_unranked_input(%arg0: tensor<*xf32>) -> tensor<4xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{result dimension 0 has size 4, but the operands give at least 5 [tosa-output-size]}}
  %2 = tosa.pad %arg0, %0, %1 : (tensor<*xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}

// -----

func.func @concat_dynamic_input(%arg0: tensor<5xf32>, %arg1: tensor<?xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{result dimension 0 has size 4, but the operands give at least 5 [tosa-output-size]}}
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<5xf32>, tensor<?xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @computed_reshape(%arg0: tensor<6xf32>) -> tensor<3x2xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.max_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  // expected-error @+1 {{result dimension 0 has size 3, but the operands give 2 [tosa-output-size]}}
  %2 = tosa.reshape %arg0, %1 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// -----

func.func @computed_resize(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x4x3x1xf32> {
  %0 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.max_shape %0, %0 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  %2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{result dimension 1 has size 4, but the operands give 3 [tosa-output-size]}}
  %3 = tosa.resize %arg0, %1, %2, %2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x3x1xf32>
  return %3 : tensor<1x4x3x1xf32>
}

// -----

func.func @depthwise_channels(%arg0: tensor<1x2x2x3xf32>, %arg1: tensor<1x1x3x2xf32>, %arg2: tensor<1xf32>) -> tensor<1x2x2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{result dimension 3 has size 3, but the operands give 6 [tosa-output-size]}}
  %1 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x3xf32>, tensor<1x1x3x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x3xf32>
  return %1 : tensor<1x2x2x3xf32>
}

// -----

func.func @depthwise_dynamic_multiplier(%arg0: tensor<1x2x2x3xf32>, %arg1: tensor<*xf32>, %arg2: tensor<1xf32>) -> tensor<1x2x2x4xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{result dimension 3 has size 4, but the operands give a multiple of 3 [tosa-output-size]}}
  %1 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x3xf32>, tensor<*xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x4xf32>
  return %1 : tensor<1x2x2x4xf32>
}

// -----

func.func @transposed_dynamic_input(%arg0: tensor<1x?x?x1xf32>, %arg1: tensor<1x3x3x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x4x5x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{result dimension 1 has size 4, but the operands give 3 plus a multiple of 2 [tosa-output-size]}}
  %1 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x?x?x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x1xf32>
  return %1 : tensor<1x4x5x1xf32>
}

// -----

func.func @second_result(%arg0: tensor<1x4x4xf32>) -> (tensor<*xf32>, tensor<1x4x5xf32>) {
  // expected-error @+1 {{result dimension 2 has size 5, but the operands give 3 [tosa-output-size]}}
  %0:2 = tosa.rfft2d %arg0 : (tensor<1x4x4xf32>) -> (tensor<*xf32>, tensor<1x4x5xf32>)
  return %0#0, %0#1 : tensor<*xf32>, tensor<1x4x5xf32>
}

// -----

func.func @rest_of_slice(%arg0: tensor<4xf32>) -> tensor<3xf32> {
  %0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

func.func @tile_dynamic_input(%arg0: tensor<?xf32>) -> tensor<8xf32> {
  %0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.tile %arg0, %0 : (tensor<?xf32>, !tosa.shape<1>) -> tensor<8xf32>
  return %1 : tensor<8xf32>
}

// -----

func.func @concat_dynamic_input(%arg0: tensor<5xf32>, %arg1: tensor<?xf32>) -> tensor<5xf32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<5xf32>, tensor<?xf32>) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}

// -----

func.func @open_padding(%arg0: tensor<?xf32>) -> tensor<9xf32> {
  %0 = tosa.const_shape {values = dense<[-1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<?xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<9xf32>
  return %2 : tensor<9xf32>
}

// -----

func.func @computed_reshape(%arg0: tensor<6xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.max_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %2 = tosa.reshape %arg0, %1 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// -----

func.func @transposed_dynamic_input(%arg0: tensor<1x?x?x1xf32>, %arg1: tensor<1x3x3x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x3x5x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x?x?x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x5x1xf32>
  return %1 : tensor<1x3x5x1xf32>
}

// -----

func.func @below_the_padding(%x: tensor<1x?x4x2xf32>, %w: tensor<3x1x1x2xf32>, %b: tensor<3xf32>, %z: tensor<1xf32>) {
  // expected-error @+1 {{result dimension 1 has size 6, but the operands give at least 7 [tosa-output-size]}}
  %r = tosa.conv2d %x, %w, %b, %z, %z {pad = array<i64: 3, 3, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x?x4x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x4x3xf32>
  return
}

// -----

func.func @one_row_and_the_padding(%x: tensor<1x?x4x2xf32>, %w: tensor<3x1x1x2xf32>, %b: tensor<3xf32>, %z: tensor<1xf32>) {
  %r = tosa.conv2d %x, %w, %b, %z, %z {pad = array<i64: 3, 3, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x?x4x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x7x4x3xf32>
  return
}
