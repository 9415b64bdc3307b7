// RUN: harden-opt %s --split-input-file --verify-diagnostics --one-shot-bufferize=bufferize-function-boundaries

// expected-error @+1 {{needs a buffer for 'tensor<2x!shape.size>', whose elements no memref can hold [lower-memref-element-type]}}
func.func @argument(%x: tensor<2x!shape.size>) {
  return
}

// -----

func.func @complex(%r: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
  return %r : tensor<2xcomplex<f32>>
}

// -----

// expected-error @+1 {{whose elements no memref can hold [lower-memref-element-type]}}
func.func private @external() -> tensor<2x!quant.uniform<i8:f32, 1.0>>

// -----

func.func @allocated() -> tensor<2x!quant.uniform<i8:f32, 1.0>> {
  // expected-error @+1 {{whose elements no memref can hold [lower-memref-element-type]}}
  %r = bufferization.alloc_tensor() : tensor<2x!quant.uniform<i8:f32, 1.0>>
  return %r : tensor<2x!quant.uniform<i8:f32, 1.0>>
}
