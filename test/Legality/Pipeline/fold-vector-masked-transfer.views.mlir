// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-memref-alias-ops | FileCheck %s

func.func @dynamic_offset(%m: memref<64xf32>, %i: index, %v: f32, %mask: vector<4xi1>) -> vector<4xf32> {
  %c3 = arith.constant 3 : index
  %view = memref.subview %m[%i] [8] [1] : memref<64xf32> to memref<8xf32, strided<[1], offset: ?>>
  // expected-remark @+1 {{would put several ops inside its 'vector.mask' [fold-vector-masked-transfer]}}
  %r = vector.mask %mask { vector.transfer_read %view[%c3], %v {in_bounds = [true]} : memref<8xf32, strided<[1], offset: ?>>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %r : vector<4xf32>
}

// -----

// CHECK-LABEL: @constant_offset
// CHECK-NOT: memref.subview
func.func @constant_offset(%m: memref<64xf32>, %v: f32, %mask: vector<4xi1>) -> vector<4xf32> {
  %c3 = arith.constant 3 : index
  %view = memref.subview %m[2] [8] [1] : memref<64xf32> to memref<8xf32, strided<[1], offset: 2>>
  %r = vector.mask %mask { vector.transfer_read %view[%c3], %v {in_bounds = [true]} : memref<8xf32, strided<[1], offset: 2>>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %r : vector<4xf32>
}
