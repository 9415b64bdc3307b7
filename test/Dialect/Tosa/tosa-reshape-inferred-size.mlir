// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @zero(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{cannot infer the open size of shape, since another size is 0 [tosa-reshape-inferred-size]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

func.func @dynamic_marker(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[-9223372036854775808, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{cannot infer the open size of shape, since another size is 0 [tosa-reshape-inferred-size]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

func.func @positive(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

func.func @dynamic_input(%arg0: tensor<?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}
