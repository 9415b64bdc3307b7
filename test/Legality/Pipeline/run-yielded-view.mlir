// RUN: harden-opt %s --one-shot-bufferize=allow-return-allocs-from-loops %{finish} | %{run} | FileCheck %s --match-full-lines

// Neither write changes the view.
// CHECK:      5
// CHECK-NEXT: 9
// CHECK-NEXT: 9
func.func @main() {
  %i0 = arith.constant 0 : index
  %i1 = arith.constant 1 : index
  %i2 = arith.constant 2 : index
  %five = arith.constant 5 : i32
  %nine = arith.constant 9 : i32
  %init = tensor.splat %nine : tensor<2xi32>
  %x = tensor.splat %five : tensor<1x2xi32>
  %view = tensor.collapse_shape %x [[0, 1]] : tensor<1x2xi32> into tensor<2xi32>
  %last = scf.for %i = %i0 to %i2 step %i1 iter_args(%carried = %init) -> tensor<2xi32> {
    scf.yield %view : tensor<2xi32>
  }
  %y = tensor.insert %nine into %last[%i0] : tensor<2xi32>
  %z = tensor.insert %nine into %x[%i0, %i0] : tensor<1x2xi32>
  %0 = tensor.extract %view[%i0] : tensor<2xi32>
  %1 = tensor.extract %y[%i0] : tensor<2xi32>
  %2 = tensor.extract %z[%i0, %i0] : tensor<1x2xi32>
  vector.print %0 : i32
  vector.print %1 : i32
  vector.print %2 : i32
  return
}
