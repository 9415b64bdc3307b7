// RUN: harden-opt %s --split-input-file --verify-diagnostics

// UNSUPPORTED: asserts
func.func @from_elements() {
  // expected-error @+1 {{has 0 operands, but the element count of 'tensor<4294967296x4294967296xf32>' overflows 64 bits [tensor-element-count]}}
  %r = tensor.from_elements : tensor<4294967296x4294967296xf32>
  return
}

// -----

func.func @generic_from_elements() {
  // expected-error @+1 {{has 0 operands, but the element count of 'tensor<4294967296x4294967296xf32>' overflows 64 bits [tensor-element-count]}}
  %r = "tensor.from_elements"() : () -> tensor<4294967296x4294967296xf32>
  return
}

// -----

func.func @reshape(%x: tensor<0xf32>, %shape: tensor<2xindex>) {
  // expected-error @+1 {{source 'tensor<0xf32>' and result 'tensor<4294967296x4294967296xf32>' differ in their number of elements [tensor-element-count]}}
  %r = tensor.reshape %x(%shape) : (tensor<0xf32>, tensor<2xindex>) -> tensor<4294967296x4294967296xf32>
  return
}

// -----

func.func @both_wrap(%x: tensor<4611686018427387904x4xf32>, %shape: tensor<2xindex>) {
  // expected-error @+1 {{source 'tensor<4611686018427387904x4xf32>' and result 'tensor<4611686018427387904x8xf32>' differ in their number of elements [tensor-element-count]}}
  %r = tensor.reshape %x(%shape) : (tensor<4611686018427387904x4xf32>, tensor<2xindex>) -> tensor<4611686018427387904x8xf32>
  return
}

// -----

func.func @equal_beyond_64_bits(%x: tensor<4611686018427387904x4xf32>, %shape: tensor<2xindex>) {
  %r = tensor.reshape %x(%shape) : (tensor<4611686018427387904x4xf32>, tensor<2xindex>) -> tensor<4294967296x4294967296xf32>
  return
}

// -----

func.func @zero_factor() {
  %r = tensor.from_elements : tensor<4294967296x4294967296x0xf32>
  return
}
