// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-vector-to-scf | FileCheck %s

func.func @masked(%m: memref<?x?xf32>, %i: index, %v: f32, %mask: vector<2x4xi1>) -> vector<2x4xf32> {
  // expected-remark @+1 {{would put several ops inside its 'vector.mask' [fold-vector-masked-transfer]}}
  %r = vector.mask %mask { vector.transfer_read %m[%i, %i], %v : memref<?x?xf32>, vector<2x4xf32> } : vector<2x4xi1> -> vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// -----

// CHECK-LABEL: @mask_operand
// CHECK: scf.for
func.func @mask_operand(%m: memref<?x?xf32>, %i: index, %v: f32, %mask: vector<2x4xi1>) -> vector<2x4xf32> {
  %r = vector.transfer_read %m[%i, %i], %v, %mask : memref<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}
