// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --one-shot-bufferize

func.func @joined(%x: tensor<2x0x?xf32>) -> tensor<2x?xf32> {
  // expected-error @+1 {{reassociation group 1 joins a size of 0 with a dynamic size [lower-tensor-collapse-zero-size]}}
  %r = tensor.collapse_shape %x [[0], [1, 2]] : tensor<2x0x?xf32> into tensor<2x?xf32>
  return %r : tensor<2x?xf32>
}

// -----

func.func @apart(%x: tensor<2x0x?xf32>) -> tensor<0x?xf32> {
  %r = tensor.collapse_shape %x [[0, 1], [2]] : tensor<2x0x?xf32> into tensor<0x?xf32>
  return %r : tensor<0x?xf32>
}
