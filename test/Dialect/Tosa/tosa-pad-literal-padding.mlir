// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @computed(%arg0: tensor<2xf32>) -> tensor<4xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.max_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.pad %arg0, %1, %2 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
  return %3 : tensor<4xf32>
}

// -----

func.func @literal(%arg0: tensor<2xf32>) -> tensor<4xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}

// -----

func.func @unranked(%arg0: tensor<*xf32>) -> tensor<4xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.max_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.pad %arg0, %1, %2 : (tensor<*xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
  return %3 : tensor<4xf32>
}

// -----

// Only in MLIR 22: later verifiers take computed padding.
func.func @too_short(%arg0: tensor<2x2xf32>) -> tensor<4x4xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.max_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{padding has 2 entries, but an input of rank 2 needs 4 [tosa-pad-literal-padding]}}
  %3 = tosa.pad %arg0, %1, %2 : (tensor<2x2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4x4xf32>
  return %3 : tensor<4x4xf32>
}

// -----

func.func @wrong_size(%arg0: tensor<2xf32>) -> tensor<5xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.max_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{[tosa-output-size]}}
  %3 = tosa.pad %arg0, %1, %2 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<5xf32>
  return %3 : tensor<5xf32>
}
