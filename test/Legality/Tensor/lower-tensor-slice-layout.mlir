// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --one-shot-bufferize

func.func @extract() -> tensor<1x2xf32> {
  %x = tensor.empty() : tensor<4x2x2xf32>
  // expected-error @+1 {{has strides that leave open which dimension of size 1 it drops [lower-tensor-slice-layout]}}
  %r = tensor.extract_slice %x[0, 0, 0] [1, 2, 1] [1, 1, 4] : tensor<4x2x2xf32> to tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}

// -----

func.func @insert(%x: tensor<1x2xf32>, %n: index) -> tensor<4x2x2xf32> {
  %dest = tensor.empty() : tensor<4x2x2xf32>
  // expected-error @+1 {{has strides that leave open which dimension of size 1 it drops [lower-tensor-slice-layout]}}
  %r = tensor.insert_slice %x into %dest[0, 0, 0] [1, 2, 1] [%n, 1, %n] : tensor<1x2xf32> into tensor<4x2x2xf32>
  return %r : tensor<4x2x2xf32>
}

// -----

func.func @unit_strides() -> tensor<1x2xf32> {
  %x = tensor.empty() : tensor<4x2x2xf32>
  %r = tensor.extract_slice %x[0, 0, 0] [1, 2, 1] [1, 1, 1] : tensor<4x2x2xf32> to tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}
