// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-vector-to-scf | FileCheck %s

// CHECK-LABEL: @bytes
// CHECK-NEXT: vector.transfer_write
func.func @bytes(%v: vector<4xf32>, %m: memref<16xi8, strided<[?]>>, %i: index) {
  // expected-remark @+1 {{would access elements of type 'i8' as 'f32' [fold-vector-transfer-element]}}
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<4xf32>, memref<16xi8, strided<[?]>>
  return
}

// -----

// CHECK-LABEL: @same
// CHECK: memref.store
func.func @same(%v: vector<4xf32>, %m: memref<16xf32, strided<[?]>>, %i: index) {
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<4xf32>, memref<16xf32, strided<[?]>>
  return
}
