// RUN: split-file %s %t
// RUN: harden-opt %t/branches.mlir --remove-dead-values %{finish} | %{run} | FileCheck %t/branches.mlir --match-full-lines
// RUN: harden-opt %t/loop.mlir --remove-dead-values %{finish} | %{run} | FileCheck %t/loop.mlir --match-full-lines
// RUN: harden-opt %t/forall.mlir --remove-dead-values --one-shot-bufferize=bufferize-function-boundaries --scf-forall-to-for %{finish} \
// RUN: | %{run} | FileCheck %t/forall.mlir --match-full-lines

//--- forall.mlir
// CHECK: 14
func.func private @decides(%x: tensor<2xi32>, %y: tensor<1xi32>) -> tensor<2xi32> {
  %0 = scf.forall (%i) in (2) shared_outs(%out = %x) -> tensor<2xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %y into %out[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %0 : tensor<2xi32>
}
func.func @main() {
  %first = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %x = arith.constant dense<0> : tensor<2xi32>
  %y = arith.constant dense<7> : tensor<1xi32>
  %0 = call @decides(%x, %y) : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %element = tensor.extract %0[%first] : tensor<2xi32>
  %is_positive = arith.cmpi sgt, %element, %zero : i32
  %1 = scf.if %is_positive -> i32 {
    %twice = arith.addi %element, %element : i32
    scf.yield %twice : i32
  } else {
    scf.yield %zero : i32
  }
  vector.print %1 : i32
  return
}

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
