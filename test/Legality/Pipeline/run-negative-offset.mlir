// RUN: harden-opt %s %{finish} | %{run} | FileCheck %s --match-full-lines

// The view starts at the last element of the bytes, and goes backwards.
// CHECK: 20
memref.global @bytes : memref<4xi8> = dense<[10, 20, 30, 40]>
!reversed = memref<4xi8, strided<[-1]>>
!tail = memref<2xi8, strided<[-1], offset: -2>>

func.func @tail(%m: !reversed) -> !tail {
  %0 = memref.subview %m[2] [2] [1] : !reversed to !tail
  return %0 : !tail
}

func.func @main() {
  %i0 = arith.constant 0 : index
  %i3 = arith.constant 3 : index
  %bytes = memref.get_global @bytes : memref<4xi8>
  %last = memref.view %bytes[%i3][] : memref<4xi8> to memref<1xi8>
  %reversed = memref.reinterpret_cast %last to offset: [0], sizes: [4], strides: [-1] : memref<1xi8> to !reversed
  %tail = call @tail(%reversed) : (!reversed) -> !tail
  %v = memref.load %tail[%i0] : !tail
  vector.print %v : i8
  return
}
