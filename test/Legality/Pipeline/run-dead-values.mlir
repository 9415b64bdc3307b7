// RUN: split-file %s %t
// RUN: harden-opt %t/branches.mlir --remove-dead-values %{finish} | %{run} | FileCheck %t/branches.mlir --match-full-lines
// RUN: harden-opt %t/loop.mlir --remove-dead-values %{finish} | %{run} | FileCheck %t/loop.mlir --match-full-lines

//--- branches.mlir
// Stock gives %middle the value of %x on the second branch.
// CHECK:      5
// CHECK-NEXT: 3
func.func @shifted(%c: i1, %x: i32, %y: i32) {
  %sum = arith.addi %x, %y : i32
  %product = arith.muli %x, %y : i32
  cf.cond_br %c, ^exit(%sum, %y, %x : i32, i32, i32), ^exit(%x, %y, %product : i32, i32, i32)
^exit(%first: i32, %middle: i32, %last: i32):
  vector.print %middle : i32
  vector.print %x : i32
  return
}
func.func @main() {
  %false = arith.constant false
  %three = arith.constant 3 : i32
  %five = arith.constant 5 : i32
  call @shifted(%false, %three, %five) : (i1, i32, i32) -> ()
  return
}

//--- loop.mlir
// CHECK:      1
// CHECK-NEXT: 2
func.func private @carries(%x: index, %start: index, %end: index) {
  %r = scf.for %i = %start to %end step %start iter_args(%a = %x) -> index {
    vector.print %i : index
    scf.yield %a : index
  }
  return
}
func.func @main() {
  %one = arith.constant 1 : index
  %three = arith.constant 3 : index
  call @carries(%one, %one, %three) : (index, index, index) -> ()
  return
}
