// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @computed_shape(%arg0: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.max_shape %0, %0 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  // expected-error @+1 {{shape has 1 entries, but the result has rank 2 [tosa-shape-operand-length]}}
  %2 = tosa.reshape %arg0, %1 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// -----

func.func @unranked_result(%arg0: tensor<*xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{start has 1 entries, but size has 2 [tosa-shape-operand-length]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<*xf32>, !tosa.shape<1>, !tosa.shape<2>) -> tensor<*xf32>
  return %2 : tensor<*xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @unranked_input(%arg0: tensor<*xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{start has 2 entries, but the result has rank 1 [tosa-shape-operand-length]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<*xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

func.func @unranked_input(%arg0: tensor<*xf32>) -> tensor<2x3xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<*xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}
