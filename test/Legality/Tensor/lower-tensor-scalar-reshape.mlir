// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --one-shot-bufferize

func.func @collapse(%x: tensor<1x?xf32>) -> tensor<f32> {
  // expected-error @+1 {{reshapes between rank 0 and the dynamic type 'tensor<1x?xf32>' [lower-tensor-scalar-reshape]}}
  %r = tensor.collapse_shape %x [] : tensor<1x?xf32> into tensor<f32>
  return %r : tensor<f32>
}

// -----

func.func @expand(%x: tensor<f32>, %n: index) -> tensor<?xf32> {
  // expected-error @+1 {{reshapes between rank 0 and the dynamic type 'tensor<?xf32>' [lower-tensor-scalar-reshape]}}
  %r = tensor.expand_shape %x [] output_shape [%n] : tensor<f32> into tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

func.func @cast_first(%x: tensor<1x?xf32>) -> tensor<f32> {
  %0 = tensor.cast %x : tensor<1x?xf32> to tensor<1x1xf32>
  %r = tensor.collapse_shape %0 [] : tensor<1x1xf32> into tensor<f32>
  return %r : tensor<f32>
}
