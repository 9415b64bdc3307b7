// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @indivisible(%arg0: tensor<7xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{cannot reshape 7 elements into a multiple of 2 [tosa-reshape-element-count]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<7xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

func.func @declared_size(%arg0: tensor<6xf32>) -> tensor<4x?xf32> {
  %0 = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{cannot reshape 6 elements into 8 [tosa-reshape-element-count]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<4x?xf32>
  return %1 : tensor<4x?xf32>
}

// -----

func.func @unranked_result(%arg0: tensor<6xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{cannot reshape 6 elements into 5 [tosa-reshape-element-count]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<1>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

func.func @dynamic_input(%arg0: tensor<?x4xf32>) -> tensor<6xf32> {
  %0 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{cannot reshape a multiple of 4 elements into 6 [tosa-reshape-element-count]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<?x4xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %1 : tensor<6xf32>
}

// -----

func.func @empty(%arg0: tensor<6xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{cannot reshape 6 elements into 0 [tosa-reshape-element-count]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

func.func @computed(%arg0: tensor<6xf32>, %arg1: tensor<7xf32>) -> tensor<?xf32> {
  %0 = tosa.dim %arg1 {axis = 0 : i32} : (tensor<7xf32>) -> !tosa.shape<1>
  // expected-error @+1 {{cannot reshape 6 elements into 7 [tosa-reshape-element-count]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<1>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// -----

// Only without assertions, which cannot count the elements.
func.func @product_wraps(%arg0: tensor<4xf32>) -> tensor<4611686018427387905x4xf32> {
  %0 = tosa.const_shape {values = dense<[4611686018427387905, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{number of elements of the result overflows 64 bits [tosa-verified-size]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<4xf32>, !tosa.shape<2>) -> tensor<4611686018427387905x4xf32>
  return %1 : tensor<4611686018427387905x4xf32>
}

// -----

func.func @divisible(%arg0: tensor<8xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<8xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

func.func @dynamic_input(%arg0: tensor<?x4xf32>) -> tensor<8xf32> {
  %0 = tosa.const_shape {values = dense<[8]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.reshape %arg0, %0 : (tensor<?x4xf32>, !tosa.shape<1>) -> tensor<8xf32>
  return %1 : tensor<8xf32>
}

// -----

func.func @both_dynamic(%arg0: tensor<?x4xf32>) -> tensor<3x?xf32> {
  %0 = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<?x4xf32>, !tosa.shape<2>) -> tensor<3x?xf32>
  return %1 : tensor<3x?xf32>
}

// -----

func.func @unranked_input(%arg0: tensor<*xf32>) -> tensor<f32> {
  %0 = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %1 = tosa.reshape %arg0, %0 : (tensor<*xf32>, !tosa.shape<0>) -> tensor<f32>
  return %1 : tensor<f32>
}
