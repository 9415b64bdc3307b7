// RUN: harden-opt %s --split-input-file --verify-diagnostics --resolve-shaped-type-result-dims --harden-remarks | FileCheck %s

// CHECK: %[[X:.*]] = tensor.pad %[[X]] low[1]
// CHECK: tensor.dim %[[X]]
%i = arith.constant 0 : index
%v = arith.constant 0.0 : f32
// expected-remark @+1 {{depends on its own result [fold-tensor-cycle]}}
%x = tensor.pad %x low[1] high[0] {
^bb0(%i0: index):
  tensor.yield %v : f32
} : tensor<?xf32> to tensor<?xf32>
// expected-remark @+1 {{has an operand that depends on itself [fold-tensor-cycle]}}
%size = tensor.dim %x, %i : tensor<?xf32>
%buffer = memref.alloc(%size) : memref<?xf32>
memref.dealloc %buffer : memref<?xf32>

// -----

// CHECK-LABEL: func @acyclic(
func.func @acyclic(%x: tensor<?xf32>, %v: f32) -> index {
  // CHECK: tensor.dim %arg0
  %i = arith.constant 0 : index
  %0 = tensor.pad %x low[1] high[0] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  %r = tensor.dim %0, %i : tensor<?xf32>
  return %r : index
}
