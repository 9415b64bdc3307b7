// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --one-shot-bufferize

#map = affine_map<(i) -> (i floordiv 2 + (i mod 2) * 4)>
func.func @view(%m: memref<8xf32, #map>, %i: index) -> f32 {
  // expected-remark @+1 {{whose layout is not strided; repaired: copied it into a new buffer [lower-buffer-strided-layout]}}
  %t = bufferization.to_tensor %m restrict : memref<8xf32, #map> to tensor<8xf32>
  %e = tensor.expand_shape %t [[0, 1]] output_shape [2, 4] : tensor<8xf32> into tensor<2x4xf32>
  %r = tensor.extract %e[%i, %i] : tensor<2x4xf32>
  return %r : f32
}

// -----

#map = affine_map<(i) -> (i floordiv 2 + (i mod 2) * 4)>
func.func @writable(%m: memref<8xf32, #map>, %i: index) -> f32 {
  // expected-error @+1 {{whose layout is not strided [lower-buffer-strided-layout]}}
  %t = bufferization.to_tensor %m restrict writable : memref<8xf32, #map> to tensor<8xf32>
  %e = tensor.expand_shape %t [[0, 1]] output_shape [2, 4] : tensor<8xf32> into tensor<2x4xf32>
  %r = tensor.extract %e[%i, %i] : tensor<2x4xf32>
  return %r : f32
}

// -----

#map = affine_map<(i) -> (i floordiv 2 + (i mod 2) * 4)>
func.func @element(%m: memref<8xf32, #map>, %i: index) -> f32 {
  %t = bufferization.to_tensor %m restrict : memref<8xf32, #map> to tensor<8xf32>
  %r = tensor.extract %t[%i] : tensor<8xf32>
  return %r : f32
}
