// RUN: harden-opt %s --split-input-file --verify-diagnostics

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @collapse_source(%x: tensor<*xf32>) {
  // expected-error @+1 {{source must be ranked, but has type 'tensor<*xf32>' [tensor-reassociation-ranked]}}
  %r = tensor.collapse_shape %x [] : tensor<*xf32> into tensor<f32>
  return
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @collapse_result(%x: tensor<2x3xf32>) {
  // expected-error @+1 {{result must be ranked, but has type 'tensor<*xf32>' [tensor-reassociation-ranked]}}
  %r = tensor.collapse_shape %x [[0, 1]] : tensor<2x3xf32> into tensor<*xf32>
  return
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @expand_source(%x: tensor<*xf32>) {
  // expected-error @+1 {{source must be ranked, but has type 'tensor<*xf32>' [tensor-reassociation-ranked]}}
  %r = tensor.expand_shape %x [[0, 1]] output_shape [2, 2] : tensor<*xf32> into tensor<2x2xf32>
  return
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @expand_result(%x: tensor<4xf32>) {
  // expected-error @+1 {{result must be ranked, but has type 'tensor<*xf32>' [tensor-reassociation-ranked]}}
  %r = tensor.expand_shape %x [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<*xf32>
  return
}

// -----

func.func @dynamic(%x: tensor<?x?xf32>) {
  %r = tensor.collapse_shape %x [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  return
}
