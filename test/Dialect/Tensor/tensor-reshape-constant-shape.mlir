// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-rules=tensor-reshape-constant-shape

func.func @constant(%x: tensor<6xf32>) {
  %shape = arith.constant dense<[3, 2]> : tensor<2xi32>
  // expected-warning @+1 {{is given the size 3 for dimension 0, but the result has size 2 [tensor-reshape-constant-shape]}}
  %r = tensor.reshape %x(%shape) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @from_elements(%x: tensor<*xf32>, %n: index) {
  %four = arith.constant 4 : index
  %shape = tensor.from_elements %n, %four : tensor<2xindex>
  // expected-warning @+1 {{is given the size 4 for dimension 1, but the result has size 3 [tensor-reshape-constant-shape]}}
  %r = tensor.reshape %x(%shape) : (tensor<*xf32>, tensor<2xindex>) -> tensor<2x3xf32>
  return
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @expand(%x: tensor<6xf32>) {
  %n = arith.constant 4 : index
  // expected-warning @+1 {{is given the size 4 for dimension 0, but the result has size 2 [tensor-reshape-constant-shape]}}
  %r = tensor.expand_shape %x [[0, 1]] output_shape [%n, 3] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @agrees(%x: tensor<6xf32>) {
  %shape = arith.constant dense<[2, 3]> : tensor<2xi32>
  %r = tensor.reshape %x(%shape) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x?xf32>
  return
}
