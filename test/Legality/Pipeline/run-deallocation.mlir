// RUN: harden-opt %s --ownership-based-buffer-deallocation --convert-bufferization-to-memref %{finish} | %{run} | FileCheck %s --match-full-lines

// CHECK:      8
// CHECK-NEXT: 4
func.func @main() {
  %i0 = arith.constant 0 : index
  %i1 = arith.constant 1 : index
  %i3 = arith.constant 3 : index
  %one = arith.constant 1 : i32
  %first = memref.alloc() : memref<i32>
  %sum, %last = scf.for %i = %i0 to %i3 step %i1 iter_args(%a = %one, %m = %first) -> (i32, memref<i32>) {
    %next = arith.addi %a, %a : i32
    %new = memref.alloc() : memref<i32>
    memref.store %a, %new[] : memref<i32>
    scf.yield %next, %new : i32, memref<i32>
  }
  cf.br ^print
^print:
  vector.print %sum : i32
  %stored = memref.load %last[] : memref<i32>
  vector.print %stored : i32
  return
}
