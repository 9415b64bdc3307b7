// RUN: harden-opt %s --split-input-file --verify-diagnostics

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @past_end(%arg0: tensor<4xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{start 3 plus size 2 in dimension 0 exceeds the input size 4 [tosa-slice-bounds]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

func.func @start_past_end(%arg0: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{start 5 in dimension 0 exceeds the input size 4 [tosa-slice-bounds]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

func.func @size_from_result(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.dim %arg1 {axis = 0 : i32} : (tensor<?xf32>) -> !tosa.shape<1>
  // expected-error @+1 {{start 3 plus size 2 in dimension 0 exceeds the input size 4 [tosa-slice-bounds]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

func.func @size_from_dim(%arg0: tensor<4xf32>, %arg1: tensor<5xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.dim %arg1 {axis = 0 : i32} : (tensor<5xf32>) -> !tosa.shape<1>
  // expected-error @+1 {{start 0 plus size 5 in dimension 0 exceeds the input size 4 [tosa-slice-bounds]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

func.func @run_time_start(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>) -> tensor<5xf32> {
  %0 = tosa.dim %arg1 {axis = 0 : i32} : (tensor<?xf32>) -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{op size 5 in dimension 0 exceeds the input size 4 [tosa-slice-bounds]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<5xf32>
  return %2 : tensor<5xf32>
}

// -----

func.func @sum_wraps(%arg0: tensor<?xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[9223372036854775807]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{start 9223372036854775807 plus size 2 in dimension 0 overflows 64 bits [tosa-slice-bounds]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<?xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

func.func @shape_sum_wraps() -> !tosa.shape<1> {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<2147483647> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{start 2147483647 plus size 1 exceeds the input length 2 [tosa-slice-bounds]}}
  %3 = tosa.slice_shape %0, %1, %2 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return %3 : !tosa.shape<1>
}

// -----

func.func @shape_unknown_size(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> !tosa.shape<3> {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{op size 3 exceeds the input length 2 [tosa-slice-bounds]}}
  %1 = tosa.slice_shape %0, %arg0, %arg1 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<3>
  return %1 : !tosa.shape<3>
}

// -----

func.func @shape_resource_start() -> !tosa.shape<1> {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense_resource<blob1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{start -1 is negative [tosa-slice-bounds]}}
  %3 = tosa.slice_shape %0, %1, %2 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return %3 : !tosa.shape<1>
}

{-#
  dialect_resources: {
    builtin: {
      blob1: "0x08000000ffffffff"
    }
  }
#-}

// -----

func.func @up_to_end(%arg0: tensor<4xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.slice %arg0, %0, %0 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

func.func @dynamic_input(%arg0: tensor<?xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[900]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<?xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

func.func @shape_up_to_end(%arg0: tensor<1xi32>) -> !tosa.shape<1> {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = tosa.slice_shape %0, %1, %arg0 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return %2 : !tosa.shape<1>
}
