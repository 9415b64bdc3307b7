// RUN: harden-opt %s --split-input-file --verify-diagnostics

// Only without assertions, which cannot count the elements.
func.func @wraps_to_zero(%x: tensor<4294967296x4294967296xf32>) {
  // expected-error @+1 {{size of reassociation group 0 overflows 64 bits [tensor-reassociation-size]}}
  %r = tensor.collapse_shape %x [[0, 1]] : tensor<4294967296x4294967296xf32> into tensor<0xf32>
  return
}

// -----

// Only without assertions, which cannot count the elements.
func.func @wraps_to_dynamic(%x: tensor<3x?xf32>) {
  // expected-error @+1 {{size of reassociation group 1 overflows 64 bits [tensor-reassociation-size]}}
  %r = tensor.expand_shape %x [[0], [1, 2]] output_shape [3, 4611686018427387904, 2] : tensor<3x?xf32> into tensor<3x4611686018427387904x2xf32>
  return
}

// -----

// Only without assertions, which cannot count the elements.
func.func @zero_factor(%x: tensor<4294967296x4294967296x0xf32>) {
  %r = tensor.collapse_shape %x [[0, 1, 2]] : tensor<4294967296x4294967296x0xf32> into tensor<0xf32>
  return
}

// -----

func.func @largest(%x: tensor<1x9223372036854775807xf32>) {
  %r = tensor.collapse_shape %x [[0, 1]] : tensor<1x9223372036854775807xf32> into tensor<9223372036854775807xf32>
  return
}
