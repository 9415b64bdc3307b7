// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --one-shot-bufferize

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @operand_for_static(%x: tensor<6xf32>, %n: index) -> tensor<2x3xf32> {
  // expected-error @+1 {{output_shape has an operand for dimension 0, whose size is 2 [lower-tensor-expand-output-shape]}}
  %r = tensor.expand_shape %x [[0, 1]] output_shape [%n, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @number_for_dynamic(%x: tensor<?xf32>) -> tensor<?x3xf32> {
  %r = tensor.expand_shape %x [[0, 1]] output_shape [2, 3] : tensor<?xf32> into tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}
