// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-rules=tosa-shape-placeholder,tosa-zero-size

// ERROR_IF CONCAT 1: there are no inputs
func.func @concat_1() -> tensor<2xf32> {
  // expected-error @+1 {{expect at least one input}}
  %0 = tosa.concat {axis = 0 : i32} : () -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// ERROR_IF CONCAT 2: `axis` is not a dimension of the inputs
func.func @concat_2(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got 1}}
  %0 = tosa.concat %arg0, %arg1 {axis = 1 : i32} : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// ERROR_IF CONCAT 3: the inputs differ in rank
func.func @concat_3(%arg0: tensor<2xf32>, %arg1: tensor<2x1xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{expect all operands to have the same rank, but got 1 vs 2 on operands 0 and 1}}
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2xf32>, tensor<2x1xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// ERROR_IF CONCAT 4: the inputs differ in size off the axis
func.func @concat_4(%arg0: tensor<2x1xf32>, %arg1: tensor<2x3xf32>) -> tensor<4x1xf32> {
  // expected-error @+1 {{expect all operand shapes to have the same sizes on non-axis dimensions, but got 3 vs 1 at index 1 on operands 0 and 1}}
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<4x1xf32>
  return %0 : tensor<4x1xf32>
}

// -----

// ERROR_IF CONCAT 5: the sizes along the axis do not add up to that of the result
func.func @concat_5(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<5xf32> {
  // expected-error @+1 {{requires sum of axis dimensions of input1 equal to output axis dimension, got 4 and 5}}
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
// ERROR_IF PAD 1: input and result differ in rank
func.func @pad_1(%arg0: tensor<2xf32>) -> tensor<4x1xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{expect same input and output tensor rank, but got inputRank: 1, outputRank: 2}}
  %2 = tosa.pad %arg0, %0, %1 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4x1xf32>
  return %2 : tensor<4x1xf32>
}

// -----

// ERROR_IF PAD 2: a padding is negative (stock refuses only those below -1)
func.func @pad_2(%arg0: tensor<2xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[-1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-warning @+1 {{padding[0] is -1, a placeholder that TOSA does not have [tosa-shape-placeholder]}}
  %2 = tosa.pad %arg0, %0, %1 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

// ERROR_IF PAD 3: a result size is not the input size plus the padding
func.func @pad_3(%arg0: tensor<2xf32>) -> tensor<5xf32> {
  %0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{mismatch in output shape at dimension 0: expected 2 + 1 + 1 = 4, but got 5}}
  %2 = tosa.pad %arg0, %0, %1 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<5xf32>
  return %2 : tensor<5xf32>
}

// -----

// ERROR_IF RESHAPE 1: the number of elements changes
func.func @reshape_1(%arg0: tensor<6xf32>) -> tensor<5xf32> {
  %0 = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{cannot reshape 6 elements into 5}}
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<1>) -> tensor<5xf32>
  return %1 : tensor<5xf32>
}

// -----

// ERROR_IF REVERSE 1: `axis` is not a dimension of the input
func.func @reverse_1(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{expect input tensor rank (1) to be larger than reverse axis (1)}}
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// ERROR_IF SLICE 1: `start` or `size` does not have an entry for each dimension
func.func @slice_1(%arg0: tensor<4xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{length of start is not equal to rank of input shape}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<2>, !tosa.shape<1>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

// ERROR_IF SLICE 2: input and result differ in rank
func.func @slice_2(%arg0: tensor<4xf32>) -> tensor<2x1xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{expect input1 and output to have the same ranks, got 1 and 2}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2x1xf32>
  return %2 : tensor<2x1xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
// ERROR_IF SLICE 3: a start is negative
func.func @slice_3(%arg0: tensor<4xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[-2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{start[0] is -2, but must be at least 0, or -1 [tosa-shape-operand-range]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
// ERROR_IF SLICE 4: a size is not positive
func.func @slice_4(%arg0: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-warning @+1 {{size[0] is 0, so the result is empty [tosa-zero-size]}}
  %1 = tosa.slice %arg0, %0, %0 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
// ERROR_IF SLICE 5: the slice ends past the input
func.func @slice_5(%arg0: tensor<4xf32>) -> tensor<2xf32> {
  %0 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{start 3 plus size 2 in dimension 0 exceeds the input size 4 [tosa-slice-bounds]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
// ERROR_IF SLICE 6: the result shape is not `size`
func.func @slice_6(%arg0: tensor<4xf32>) -> tensor<3xf32> {
  %0 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{result dimension 0 has size 3, but the operands give 2 [tosa-output-size]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
// ERROR_IF TILE 1: input and result differ in rank
func.func @tile_1(%arg0: tensor<2xf32>) -> tensor<4x1xf32> {
  %0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{expect same input and output tensor rank.}}
  %1 = tosa.tile %arg0, %0 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<4x1xf32>
  return %1 : tensor<4x1xf32>
}

// -----

// ERROR_IF TILE 2: a result size is not the input size times the multiple
func.func @tile_2(%arg0: tensor<2xf32>) -> tensor<6xf32> {
  %0 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{result dimension 0 has size 6, but the operands give 4 [tosa-output-size]}}
  %1 = tosa.tile %arg0, %0 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %1 : tensor<6xf32>
}

// -----

// ERROR_IF TRANSPOSE 1: input and result differ in rank
func.func @transpose_1(%arg0: tensor<2x3xf32>) -> tensor<3x2x1xf32> {
  // expected-error @+1 {{expected input tensor rank to equal result tensor rank}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2x1xf32>
  return %0 : tensor<3x2x1xf32>
}

// -----

// ERROR_IF TRANSPOSE 2: the number of elements changes
func.func @transpose_2(%arg0: tensor<2x3xf32>) -> tensor<3x3xf32> {
  // expected-error @+1 {{expected input1 and output to have same numbers of elements, got 6 and 9}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}

// -----

// ERROR_IF TRANSPOSE 3: an entry of `perms` is too large
func.func @transpose_3(%arg0: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // expected-error @+1 {{expected valid permutation indices}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 2, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

// ERROR_IF TRANSPOSE 4: an entry of `perms` is negative
func.func @transpose_4(%arg0: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // expected-error @+1 {{expected valid permutation indices}}
  %0 = tosa.transpose %arg0 {perms = array<i32: -1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

// ERROR_IF TRANSPOSE 5: an entry of `perms` repeats
func.func @transpose_5(%arg0: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // expected-error @+1 {{expected valid permutation indices}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

// ERROR_IF TRANSPOSE 6: the result shape is not the permuted input shape
func.func @transpose_6(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  // expected-error @+1 {{expected output tensor dim 0 to match input dim 1 with value of 3}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
