// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-rules=tensor-expand-dynamic-sizes

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @static_entry(%x: tensor<?xf32>) {
  // expected-warning @+1 {{dimension 0 is dynamic only in the result type [tensor-expand-dynamic-sizes]}}
  %r = tensor.expand_shape %x [[0, 1]] output_shape [2, 3] : tensor<?xf32> into tensor<?x3xf32>
  return
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @surplus_operand(%x: tensor<6xf32>, %n: index) {
  // expected-warning @+1 {{dimension 1 is dynamic only in output_shape [tensor-expand-dynamic-sizes]}}
  %r = tensor.expand_shape %x [[0, 1]] output_shape [2, %n] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @agree(%x: tensor<?xf32>, %n: index) {
  %r = tensor.expand_shape %x [[0, 1]] output_shape [%n, 3] : tensor<?xf32> into tensor<?x3xf32>
  return
}
