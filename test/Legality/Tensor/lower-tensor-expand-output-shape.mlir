// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --one-shot-bufferize

// REQUIRES: mlir-22
func.func @operand_for_static(%x: tensor<6xf32>, %n: index) -> tensor<2x3xf32> {
  // expected-error @+1 {{output_shape has an operand for dimension 0, whose size is 2 [lower-tensor-expand-output-shape]}}
  %r = tensor.expand_shape %x [[0, 1]] output_shape [%n, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

func.func @number_for_dynamic(%x: tensor<?xf32>) -> tensor<?x3xf32> {
  %r = tensor.expand_shape %x [[0, 1]] output_shape [2, 3] : tensor<?xf32> into tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}
