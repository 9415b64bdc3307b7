// RUN: harden-opt %s --one-shot-bufferize=bufferize-function-boundaries | FileCheck %s

// The analysis compares the offsets of the two slices.

// CHECK-LABEL: @beyond_rank
// CHECK: memref.copy
func.func @beyond_rank(%x: tensor<?xf32>, %v: f32) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %far = arith.constant 4000000000000 : index
  %from = tensor.dim %x, %far : tensor<?xf32>
  %slice = tensor.extract_slice %x[%from] [1] [1] : tensor<?xf32> to tensor<1xf32>
  %changed = tensor.insert %v into %slice[%c0] : tensor<1xf32>
  %r = tensor.insert_slice %changed into %x[%c0] [1] [1] : tensor<1xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}

// Sizes within the rank are still known to be equal, so no buffer is needed.

// CHECK-LABEL: @within_rank
// CHECK-NOT: memref.alloc
// CHECK: return
func.func @within_rank(%x: tensor<?x?xf32>, %v: f32) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %x, %c0 : tensor<?x?xf32>
  %again = tensor.dim %x, %c0 : tensor<?x?xf32>
  %slice = tensor.extract_slice %x[0, 0] [%size, 1] [1, 1] : tensor<?x?xf32> to tensor<?x1xf32>
  %changed = tensor.insert %v into %slice[%c0, %c0] : tensor<?x1xf32>
  %r = tensor.insert_slice %changed into %x[0, 0] [%again, 1] [1, 1] : tensor<?x1xf32> into tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
