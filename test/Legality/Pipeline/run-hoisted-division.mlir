// RUN: harden-opt %s --loop-invariant-code-motion %{finish} | %{run} | FileCheck %s --match-full-lines

// CHECK: 7
func.func @sum(%x: i32, %divisor: i32, %count: index) -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %0 = scf.for %i = %zero to %count step %one iter_args(%sum = %x) -> i32 {
    %rest = arith.remui %x, %divisor : i32
    %next = arith.addi %sum, %rest : i32
    scf.yield %next : i32
  }
  return %0 : i32
}
func.func @main() {
  %never = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %seven = arith.constant 7 : i32
  %0 = call @sum(%seven, %zero, %never) : (i32, i32, index) -> i32
  vector.print %0 : i32
  return
}
