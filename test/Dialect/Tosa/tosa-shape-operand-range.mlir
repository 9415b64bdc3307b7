// RUN: harden-opt %s --split-input-file --verify-diagnostics

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @slice_start(%arg0: tensor<4xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[-2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{start[0] is -2, but must be at least 0, or -1 [tosa-shape-operand-range]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @least_integer(%arg0: tensor<4xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[-9223372036854775808]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{start[0] is -9223372036854775808, but must be at least 0, or -1 [tosa-shape-operand-range]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @slice_size(%arg0: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[-2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{size[0] is -2, but must be at least 0, or -1 [tosa-shape-operand-range]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

func.func @padding(%arg0: tensor<*xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[0, -7]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{padding[1] is -7, but must be at least 0, or -1 [tosa-shape-operand-range]}}
  %2 = tosa.pad %arg0, %0, %1 : (tensor<*xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

func.func @multiples(%arg0: tensor<2xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.max_shape %0, %0 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  // expected-error @+1 {{multiples[0] is 0, but must be at least 1, or -1 [tosa-shape-operand-range]}}
  %2 = tosa.tile %arg0, %1 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

func.func @scale(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
  %0 = tosa.const_shape {values = dense<[2, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.max_shape %1, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{scale[1] is 0, but must be at least 1 [tosa-shape-operand-range]}}
  %4 = tosa.resize %arg0, %0, %2, %3 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
  return %4 : tensor<1x3x3x1xf32>
}

// -----

func.func @placeholder(%arg0: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

func.func @unknown(%arg0: tensor<2xf32>, %arg1: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tosa.dim %arg1 {axis = 0 : i32} : (tensor<?xf32>) -> !tosa.shape<1>
  %1 = tosa.tile %arg0, %0 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
