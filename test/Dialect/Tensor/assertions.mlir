// Where MLIR has assertions, its verifiers abort on each of these.
// RUN: harden-opt %s --split-input-file --verify-diagnostics
// REQUIRES: asserts

func.func @negative_size(%t: tensor<8xf32>, %v: f32) {
  // expected-error @+1 {{pads the size 8 by -9 and 0, which leaves no size [tensor-pad-operands]}}
  %0 = tensor.pad %t low[-9] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<8xf32> to tensor<?xf32>
  return
}

// -----

func.func @negative_dimension(%t: tensor<2x3xf32>) {
  // expected-error @+1 {{reassociation has -1, which is no dimension [tensor-reassociation-index]}}
  %0 = tensor.collapse_shape %t [[0, -1]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----

func.func @near_misses(%t: tensor<8xf32>, %v: f32) {
  %0 = tensor.pad %t low[-8] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<8xf32> to tensor<0xf32>
  return
}
