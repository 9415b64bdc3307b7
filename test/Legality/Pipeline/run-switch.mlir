// RUN: harden-opt %s --one-shot-bufferize %{finish} | %{run} | FileCheck %s --match-full-lines

// The write into the result leaves the yielded tensor as it was.
// CHECK:      9
// CHECK-NEXT: 5
func.func @main() {
  %first = arith.constant 0 : index
  %five = arith.constant 5 : i32
  %nine = arith.constant 9 : i32
  %old = tensor.splat %five : tensor<2xi32>
  %chosen = scf.index_switch %first -> tensor<2xi32>
  default {
    scf.yield %old : tensor<2xi32>
  }
  %new = tensor.insert %nine into %chosen[%first] : tensor<2xi32>
  %0 = tensor.extract %new[%first] : tensor<2xi32>
  %1 = tensor.extract %old[%first] : tensor<2xi32>
  vector.print %0 : i32
  vector.print %1 : i32
  return
}
