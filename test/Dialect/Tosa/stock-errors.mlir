// RUN: harden-opt %s --split-input-file --verify-diagnostics
// RUN: mlir-opt %s --split-input-file --verify-diagnostics

// Each op has a fault that a guard looks for, and another that stock reports
// before it gets there. The guard leaves the op to stock.

func.func @padding_length(%arg0: tensor<2xf32>) -> tensor<4xf32> {
  %0 = tosa.const_shape {values = dense<1> : tensor<2000000000xindex>} : () -> !tosa.shape<2000000000>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{padding tensor must have 1 * 2 = 2 elements, but got 2000000000}}
  %2 = tosa.pad %arg0, %0, %1 : (tensor<2xf32>, !tosa.shape<2000000000>, tensor<1xf32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}

// -----

func.func @multiples_length(%arg0: tensor<2xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<1> : tensor<2000000000xindex>} : () -> !tosa.shape<2000000000>
  // expected-error @+1 {{expect 'multiples' to have rank 1 but got 2000000000.}}
  %1 = tosa.tile %arg0, %0 : (tensor<2xf32>, !tosa.shape<2000000000>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @computed_padding_and_rank(%arg0: tensor<2xf32>) -> tensor<4x1xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.max_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{expect same input and output tensor rank, but got inputRank: 1, outputRank: 2}}
  %3 = tosa.pad %arg0, %1, %2 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4x1xf32>
  return %3 : tensor<4x1xf32>
}

// -----

func.func @concat_ranks(%arg0: tensor<2xf32>, %arg1: tensor<2x1xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{expect all operands to have the same rank, but got 1 vs 2 on operands 0 and 1}}
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2xf32>, tensor<2x1xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @concat_axis(%arg0: tensor<2xf32>, %arg1: tensor<*xf32>, %arg2: tensor<2x1xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got 5}}
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 5 : i32} : (tensor<2xf32>, tensor<*xf32>, tensor<2x1xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @concat_sizes(%arg0: tensor<2x3xf32>, %arg1: tensor<*xf32>, %arg2: tensor<5xf32>) -> tensor<?x?xf32> {
  // expected-error @+2 {{Cannot concat tensors with different sizes on the non-axis dimension 0}}
  // expected-error @+1 {{failed to infer returned types}}
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 1 : i32} : (tensor<2x3xf32>, tensor<*xf32>, tensor<5xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

func.func @reshape_two_placeholders(%arg0: tensor<6xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[-1, -1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error @+1 {{expected at most one target dimension to be -1}}
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<3>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

func.func @reshape_rank(%arg0: tensor<6xf32>) -> tensor<6xf32> {
  %0 = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{new shape does not match result rank}}
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<6xf32>
  return %1 : tensor<6xf32>
}

// -----

func.func @clamp_shape(%arg0: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<3x!quant.uniform<i8:f32:0, {0.5, 0.25}>> {
  // expected-error @+1 {{requires the same shape for all operands and results}}
  %0 = tosa.clamp %arg0 {max_val = 1 : i8, min_val = 0 : i8} : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return %0 : tensor<3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
}

// -----

func.func @mul_types(%arg0: tensor<2xf16>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense_resource<blob0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{requires the same element type for all operands and results}}
  %1 = tosa.mul %arg0, %arg1, %0 : (tensor<2xf16>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

{-#
  dialect_resources: {
    builtin: {
      blob0: "0x0800000000"
    }
  }
#-}

// -----

func.func @negate_shape(%arg0: tensor<2xi8>) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense_resource<blob0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{requires the same shape for input1 and output}}
  %2 = tosa.negate %arg0, %0, %1 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %2 : tensor<3xi8>
}

{-#
  dialect_resources: {
    builtin: {
      blob0: "0x0800000000"
    }
  }
#-}

// -----

func.func @first_zero_point(%arg0: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense_resource<blob1> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{input1 zero point must be zero for non-int8 integer types}}
  %2 = tosa.negate %arg0, %0, %1 : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

{-#
  dialect_resources: {
    builtin: {
      blob1: "0x0800000000000000"
    }
  }
#-}

// -----

func.func @pooling_stride(%arg0: tensor<1x2x2x1xi8>) -> tensor<1x2x2x1xi8> {
  %0 = "tosa.const"() <{values = dense_resource<blob0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{expect all stride values to be >= 1, got 0, 1}}
  %2 = tosa.avg_pool2d %arg0, %0, %1 {acc_type = i32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 0, 1>} : (tensor<1x2x2x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi8>
  return %2 : tensor<1x2x2x1xi8>
}

{-#
  dialect_resources: {
    builtin: {
      blob0: "0x0800000000"
    }
  }
#-}

// -----

func.func @zero_point_type(%arg0: tensor<1x2x2x1xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x2x2x1xf32> {
  %0 = "tosa.const"() <{values = dense_resource<blob0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{expect both input and its zero point are the same element type, got 'f32' and 'i8'}}
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xi8>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %2 : tensor<1x2x2x1xf32>
}

{-#
  dialect_resources: {
    builtin: {
      blob0: "0x0800000000"
    }
  }
#-}

// -----

func.func @rescale_float(%arg0: tensor<2xf32>) -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense_resource<blob2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{expect input to have integer element type, got 'f32'}}
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xf32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %4 : tensor<2xi8>
}

{-#
  dialect_resources: {
    builtin: {
      blob2: "0x0800000000"
    }
  }
#-}

// -----

func.func @memref_of_other_shape(%c: tensor<i1>, %x: tensor<2xf32>, %t: tensor<2xf32>, %e: tensor<2xf32>) {
  // expected-error @+1 {{require same shapes for 'then_graph' arguments ('memref<3xf32>') and 'input_list' ('tensor<2xf32>')}}
  %0 = "tosa.cond_if"(%c, %x) ({
  ^bb0(%a: memref<3xf32>):
    tosa.yield %t : tensor<2xf32>
  }, {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %e : tensor<2xf32>
  }) : (tensor<i1>, tensor<2xf32>) -> tensor<2xf32>
  return
}
