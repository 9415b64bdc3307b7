// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --resolve-shaped-type-result-dims | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --resolve-ranked-shaped-type-result-dims | FileCheck %s

// CHECK-LABEL: @empty
// CHECK: tensor.dim
func.func @empty(%n: index) -> index {
  %x = tensor.empty(%n) : tensor<?xf32>
  %i = arith.constant 1 : index
  // expected-remark @+1 {{index 1 is not a dimension of 'tensor<?xf32>' [lower-tensor-dim-index]}}
  %r = tensor.dim %x, %i : tensor<?xf32>
  return %r : index
}

// -----

// CHECK-LABEL: @negative
// CHECK: tensor.dim
func.func @negative(%x: tensor<4xf32>) -> index {
  %0 = tensor.concat dim(0) %x, %x : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
  %i = arith.constant -1 : index
  // expected-remark @+1 {{index -1 is not a dimension of 'tensor<8xf32>' [lower-tensor-dim-index]}}
  %r = tensor.dim %0, %i : tensor<8xf32>
  return %r : index
}

// -----

// CHECK-LABEL: @argument
func.func @argument(%x: tensor<?xf32>) -> index {
  %i = arith.constant 1 : index
  %r = tensor.dim %x, %i : tensor<?xf32>
  return %r : index
}

// -----

func.func @unused(%n: index) {
  %x = tensor.empty(%n) : tensor<?xf32>
  %i = arith.constant 1 : index
  %r = tensor.dim %x, %i : tensor<?xf32>
  return
}

// -----

// CHECK-LABEL: @last
// CHECK-NEXT: return %arg0
func.func @last(%n: index) -> index {
  %x = tensor.empty(%n) : tensor<2x?xf32>
  %i = arith.constant 1 : index
  %r = tensor.dim %x, %i : tensor<2x?xf32>
  return %r : index
}
