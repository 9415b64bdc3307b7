// RUN: harden-opt %s --canonicalize | mlir-opt %{finish} | %{run} | FileCheck %s --match-full-lines

// CHECK: -9223372036854775803
func.func @add_lowest(%x: index) -> index {
  %c = arith.constant -9223372036854775808 : index
  %r = affine.apply affine_map<()[s0, s1] -> (s0 + s1)>()[%x, %c]
  return %r : index
}
func.func @main() {
  %five = arith.constant 5 : index
  %r = call @add_lowest(%five) : (index) -> index
  %signed = arith.index_cast %r : index to i64
  vector.print %signed : i64
  return
}
