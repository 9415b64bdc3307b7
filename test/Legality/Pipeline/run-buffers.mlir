// RUN: harden-opt %s --convert-bufferization-to-memref %{finish} | %{run} | FileCheck %s --match-full-lines

// CHECK:      7
// CHECK-NEXT: 2
// CHECK-NEXT: 5
// CHECK-NEXT: 5
memref.global @scalar : memref<i32> = dense_resource<blob>
func.func @main() {
  %i0 = arith.constant 0 : index
  %i1 = arith.constant 1 : index
  %i2 = arith.constant 2 : index
  %seven = arith.constant 7 : i32
  %m = memref.alloc() : memref<4xi32>
  memref.store %seven, %m[%i2] : memref<4xi32>

  %shape = memref.alloca() : memref<2xindex>
  memref.store %i2, %shape[%i0] : memref<2xindex>
  memref.store %i2, %shape[%i1] : memref<2xindex>
  %unranked = memref.reshape %m(%shape) : (memref<4xi32>, memref<2xindex>) -> memref<*xi32>
  %matrix = memref.cast %unranked : memref<*xi32> to memref<2x2xi32>
  %v = memref.load %matrix[%i1, %i0] : memref<2x2xi32>
  vector.print %v : i32
  %rank = memref.rank %unranked : memref<*xi32>
  vector.print %rank : index

  %global = memref.get_global @scalar : memref<i32>
  %five = memref.load %global[] : memref<i32>
  vector.print %five : i32

  %clone = bufferization.clone %global : memref<i32> to memref<*xi32>
  %ranked = memref.cast %clone : memref<*xi32> to memref<i32>
  %copy = memref.load %ranked[] : memref<i32>
  vector.print %copy : i32

  %other = memref.alloc() : memref<4xi32, 3>
  memref.dealloc %other : memref<4xi32, 3>
  return
^unreachable:
  return
}

{-# dialect_resources: { builtin: { blob: "0x0400000005000000" } } #-}
