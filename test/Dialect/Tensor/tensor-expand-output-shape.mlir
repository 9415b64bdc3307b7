// RUN: harden-opt %s --split-input-file --verify-diagnostics

// REQUIRES: mlir-22
func.func @swapped(%x: tensor<6xf32>) {
  // expected-error @+1 {{output_shape gives size 3 for dimension 0, but the result has size 2 [tensor-expand-output-shape]}}
  %r = tensor.expand_shape %x [[0, 1]] output_shape [3, 2] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @negative(%x: tensor<?xf32>) {
  // expected-error @+1 {{output_shape gives the negative size -1 for dimension 0 [tensor-expand-output-shape]}}
  %r = tensor.expand_shape %x [[0, 1]] output_shape [-1, 3] : tensor<?xf32> into tensor<?x3xf32>
  return
}

// -----

func.func @dynamic_on_one_side(%x: tensor<?xf32>, %n: index) {
  %r = tensor.expand_shape %x [[0, 1]] output_shape [2, %n] : tensor<?xf32> into tensor<?x3xf32>
  return
}
