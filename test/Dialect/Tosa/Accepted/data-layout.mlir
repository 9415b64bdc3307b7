// RUN: harden-opt %s --split-input-file > %t
// RUN: mlir-opt %s --split-input-file | diff - %t

// Valid data layout ops, in forms that
// a check is apt to trip over.

func.func @concat_dynamic(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

func.func @concat_dynamic_inputs(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>) -> tensor<2x8xf32> {
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<2x8xf32>
  return %0 : tensor<2x8xf32>
}

func.func @concat_unranked_inputs(%arg0: tensor<*xf32>, %arg1: tensor<*xf32>, %arg2: tensor<*xf32>) -> tensor<2x8xf32> {
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<2x8xf32>
  return %0 : tensor<2x8xf32>
}

func.func @concat_unranked_results(%arg0: tensor<2x3xf32>, %arg1: tensor<2x4xf32>, %arg2: tensor<2x1xf32>) -> tensor<*xf32> {
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x4xf32>, tensor<2x1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

func.func @concat_quantized(%arg0: tensor<2x3x!quant.uniform<i8:f32, 0.5>>, %arg1: tensor<2x4x!quant.uniform<i8:f32, 0.5>>, %arg2: tensor<2x1x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x8x!quant.uniform<i8:f32, 0.5>> {
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>, tensor<2x4x!quant.uniform<i8:f32, 0.5>>, tensor<2x1x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x8x!quant.uniform<i8:f32, 0.5>>
  return %0 : tensor<2x8x!quant.uniform<i8:f32, 0.5>>
}

func.func @concat_zero_size(%arg0: tensor<0x3xf32>, %arg1: tensor<?x4xf32>, %arg2: tensor<?x1xf32>) -> tensor<?x8xf32> {
  %empty = tensor.cast %arg0 : tensor<0x3xf32> to tensor<?x3xf32>
  %0 = tosa.concat %empty, %arg1, %arg2 {axis = 1 : i32} : (tensor<?x3xf32>, tensor<?x4xf32>, tensor<?x1xf32>) -> tensor<?x8xf32>
  return %0 : tensor<?x8xf32>
}

func.func @pad_dynamic(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[1, 0, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<?x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<?x?xf32>
  return %2 : tensor<?x?xf32>
}

func.func @pad_dynamic_inputs(%arg0: tensor<?x?xf32>) -> tensor<3x8xf32> {
  %0 = tosa.const_shape {values = dense<[1, 0, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<?x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x8xf32>
  return %2 : tensor<3x8xf32>
}

func.func @pad_unranked_inputs(%arg0: tensor<*xf32>) -> tensor<3x8xf32> {
  %0 = tosa.const_shape {values = dense<[1, 0, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<*xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x8xf32>
  return %2 : tensor<3x8xf32>
}

func.func @pad_unranked_results(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[1, 0, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<*xf32>
  return %2 : tensor<*xf32>
}

func.func @pad_quantized(%arg0: tensor<2x3x!quant.uniform<i8:f32, 0.5>>, %arg1: tensor<1x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x8x!quant.uniform<i8:f32, 0.5>> {
  %0 = tosa.const_shape {values = dense<[1, 0, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.pad %arg0, %0, %arg1 : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>, !tosa.shape<4>, tensor<1x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x8x!quant.uniform<i8:f32, 0.5>>
  return %1 : tensor<3x8x!quant.uniform<i8:f32, 0.5>>
}

func.func @reshape_dynamic(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

func.func @reshape_dynamic_inputs(%arg0: tensor<?x?xf32>) -> tensor<3x4xf32> {
  %0 = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

func.func @reshape_unranked_inputs(%arg0: tensor<*xf32>) -> tensor<3x4xf32> {
  %0 = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<*xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

func.func @reshape_unranked_results(%arg0: tensor<2x6xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

func.func @reshape_quantized(%arg0: tensor<2x6x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x4x!quant.uniform<i8:f32, 0.5>> {
  %0 = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<2x6x!quant.uniform<i8:f32, 0.5>>, !tosa.shape<2>) -> tensor<3x4x!quant.uniform<i8:f32, 0.5>>
  return %1 : tensor<3x4x!quant.uniform<i8:f32, 0.5>>
}

func.func @reverse_dynamic(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

func.func @reverse_dynamic_inputs(%arg0: tensor<?x?xf32>) -> tensor<2x3xf32> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<?x?xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

func.func @reverse_unranked_inputs(%arg0: tensor<*xf32>) -> tensor<2x3xf32> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<*xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

func.func @reverse_unranked_results(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

func.func @reverse_quantized(%arg0: tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>>
  return %0 : tensor<2x3x!quant.uniform<i8:f32, 0.5>>
}

func.func @slice_dynamic(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<?x?xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %2 : tensor<?x?xf32>
}

func.func @slice_dynamic_inputs(%arg0: tensor<?x?xf32>) -> tensor<3x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<?x?xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x3xf32>
  return %2 : tensor<3x3xf32>
}

func.func @slice_unranked_inputs(%arg0: tensor<*xf32>) -> tensor<3x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<*xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x3xf32>
  return %2 : tensor<3x3xf32>
}

func.func @slice_unranked_results(%arg0: tensor<4x5xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4x5xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
  return %2 : tensor<*xf32>
}

func.func @slice_quantized(%arg0: tensor<4x5x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x3x!quant.uniform<i8:f32, 0.5>> {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4x5x!quant.uniform<i8:f32, 0.5>>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x3x!quant.uniform<i8:f32, 0.5>>
  return %2 : tensor<3x3x!quant.uniform<i8:f32, 0.5>>
}

func.func @tile_dynamic(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %arg0, %0 : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

func.func @tile_dynamic_inputs(%arg0: tensor<?x?xf32>) -> tensor<4x9xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %arg0, %0 : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<4x9xf32>
  return %1 : tensor<4x9xf32>
}

func.func @tile_unranked_inputs(%arg0: tensor<*xf32>) -> tensor<4x9xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %arg0, %0 : (tensor<*xf32>, !tosa.shape<2>) -> tensor<4x9xf32>
  return %1 : tensor<4x9xf32>
}

func.func @tile_unranked_results(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %arg0, %0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

func.func @tile_quantized(%arg0: tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<4x9x!quant.uniform<i8:f32, 0.5>> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %arg0, %0 : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>, !tosa.shape<2>) -> tensor<4x9x!quant.uniform<i8:f32, 0.5>>
  return %1 : tensor<4x9x!quant.uniform<i8:f32, 0.5>>
}

func.func @tile_zero_size(%arg0: tensor<0x3xf32>) -> tensor<?x9xf32> {
  %empty = tensor.cast %arg0 : tensor<0x3xf32> to tensor<?x3xf32>
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %empty, %0 : (tensor<?x3xf32>, !tosa.shape<2>) -> tensor<?x9xf32>
  return %1 : tensor<?x9xf32>
}

func.func @transpose_dynamic(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

func.func @transpose_dynamic_inputs(%arg0: tensor<?x?xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<?x?xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

func.func @transpose_unranked_inputs(%arg0: tensor<*xf32>) -> tensor<3x2xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

func.func @transpose_unranked_results(%arg0: tensor<2x3xf32>) -> tensor<*xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

func.func @transpose_quantized(%arg0: tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x2x!quant.uniform<i8:f32, 0.5>> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x2x!quant.uniform<i8:f32, 0.5>>
  return %0 : tensor<3x2x!quant.uniform<i8:f32, 0.5>>
}

func.func @reshape_from_rank_zero(%arg0: tensor<f32>) -> tensor<1x1xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<f32>, !tosa.shape<2>) -> tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
}

func.func @reshape_to_rank_zero(%arg0: tensor<1x?xf32>) -> tensor<f32> {
  %0 = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x?xf32>, !tosa.shape<0>) -> tensor<f32>
  return %1 : tensor<f32>
}

func.func @reshape_to_zero_size(%arg0: tensor<?x4xf32>) -> tensor<?x7xf32> {
  %0 = tosa.const_shape {values = dense<[0, 7]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<?x4xf32>, !tosa.shape<2>) -> tensor<?x7xf32>
  return %1 : tensor<?x7xf32>
}

func.func @slice_empty_rest(%arg0: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @slice_zero_size(%arg0: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}
