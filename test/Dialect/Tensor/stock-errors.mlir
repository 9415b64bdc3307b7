// RUN: harden-opt %s --split-input-file --verify-diagnostics
// RUN: mlir-opt %s --split-input-file --verify-diagnostics
// Only in MLIR 22: later verifiers refuse this themselves.
//
// Each op breaks a guard, but stock stops at another error before it would
// crash. That error stays as it is.

func.func @collapse_unranked(%x: tensor<*xf32>) {
  // expected-error @+1 {{reassociation indices must not be empty}}
  %r = tensor.collapse_shape %x [[]] : tensor<*xf32> into tensor<2xf32>
  return
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @expand_unranked(%x: tensor<*xf32>) {
  // expected-error @+1 {{expected number of static shape dims to be equal to the output rank (2) but found 1 inputs instead}}
  %r = tensor.expand_shape %x [[0, 1]] output_shape [2] : tensor<*xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @empty_group_of_rank_0(%x: tensor<f32>) {
  // expected-error @+1 {{expected collapsed rank (0) to equal the number of reassociation maps (1).}}
  %r = tensor.expand_shape %x [[]] output_shape [1] : tensor<f32> into tensor<1xf32>
  return
}

// -----

func.func @concat_sizes(%x: tensor<2xf32>, %y: tensor<3xf32>) {
  // expected-error @+1 {{static concatenation size mismatch along non-concatenated dimension 0}}
  %r = tensor.concat dim(-1) %x, %y : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @concat_nothing() {
  // expected-error @+1 {{requires at least one input}}
  %r = tensor.concat dim(-1) : () -> tensor<5xf32>
  return
}

// -----

func.func @pad_result(%x: tensor<4x4xf32>, %v: f32) {
  // expected-error @+1 {{specified type 'tensor<?x7xf32>' does not match the inferred type 'tensor<?x4xf32>'}}
  %r = tensor.pad %x low[-9223372036854775808, 0] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<4x4xf32> to tensor<?x7xf32>
  return
}

// -----

func.func @pad_region(%x: tensor<4xf32>, %v: f32) {
  // expected-error @+1 {{expected the block to have 1 arguments}}
  %r = tensor.pad %x low[-9223372036854775808] high[0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<?xf32>
  return
}
