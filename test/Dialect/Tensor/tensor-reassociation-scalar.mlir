// RUN: harden-opt %s --split-input-file --verify-diagnostics

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @collapse(%x: tensor<2x3xf32>) {
  // expected-error @+1 {{dimension 0 has size 2, but must have size 1 to match rank 0 [tensor-reassociation-scalar]}}
  %r = tensor.collapse_shape %x [] : tensor<2x3xf32> into tensor<f32>
  return
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @no_element(%x: tensor<0xf32>) {
  // expected-error @+1 {{dimension 0 has size 0, but must have size 1 to match rank 0 [tensor-reassociation-scalar]}}
  %r = tensor.collapse_shape %x [] : tensor<0xf32> into tensor<f32>
  return
}

// -----

func.func @expand(%x: tensor<f32>, %n: index) {
  // expected-error @+1 {{dimension 1 has size 4, but must have size 1 to match rank 0 [tensor-reassociation-scalar]}}
  %r = tensor.expand_shape %x [] output_shape [%n, 4] : tensor<f32> into tensor<?x4xf32>
  return
}

// -----

func.func @unit_or_dynamic(%x: tensor<1x?xf32>) {
  %r = tensor.collapse_shape %x [] : tensor<1x?xf32> into tensor<f32>
  return
}
