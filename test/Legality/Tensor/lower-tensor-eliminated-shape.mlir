// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --eliminate-empty-tensors | FileCheck %s

// CHECK-LABEL: @conflict
// CHECK: bufferization.alloc_tensor
func.func @conflict(%t: tensor<8xf32>, %v: f32) -> tensor<8xf32> {
  // expected-remark @+1 {{would be replaced by a slice of type 'tensor<3xf32>'; repaired: allocated it [lower-tensor-eliminated-shape]}}
  %0 = tensor.empty() : tensor<2xf32>
  %1 = linalg.fill ins(%v : f32) outs(%0 : tensor<2xf32>) -> tensor<2xf32>
  %2 = tensor.cast %1 : tensor<2xf32> to tensor<?xf32>
  %3 = tensor.cast %2 : tensor<?xf32> to tensor<3xf32>
  %4 = tensor.insert_slice %3 into %t[0] [3] [1] : tensor<3xf32> into tensor<8xf32>
  return %4 : tensor<8xf32>
}

// -----

// CHECK-LABEL: @agrees
// CHECK: tensor.extract_slice
func.func @agrees(%t: tensor<8xf32>, %v: f32) -> tensor<8xf32> {
  %0 = tensor.empty() : tensor<2xf32>
  %1 = linalg.fill ins(%v : f32) outs(%0 : tensor<2xf32>) -> tensor<2xf32>
  %2 = tensor.cast %1 : tensor<2xf32> to tensor<?xf32>
  %3 = tensor.cast %2 : tensor<?xf32> to tensor<2xf32>
  %4 = tensor.insert_slice %3 into %t[0] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %4 : tensor<8xf32>
}
