// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-rules=tosa-zero-size

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @slice(%arg0: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-warning @+1 {{size[0] is 0, so the result is empty [tosa-zero-size]}}
  %1 = tosa.slice %arg0, %0, %0 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// -----

func.func @reshape(%arg0: tensor<?xf32>) -> tensor<2x?xf32> {
  %0 = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-warning @+1 {{shape[1] is 0, so the result is empty [tosa-zero-size]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<?xf32>, !tosa.shape<2>) -> tensor<2x?xf32>
  return %1 : tensor<2x?xf32>
}

// -----

func.func @one(%arg0: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}
