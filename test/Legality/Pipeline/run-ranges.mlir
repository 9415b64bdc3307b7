// RUN: harden-opt %s --int-range-optimizations --one-shot-bufferize %{finish} | %{run} | FileCheck %s --match-full-lines

// CHECK:      0
// CHECK-NEXT: 7
func.func @divide(%x: index, %divides: i1) -> index {
  %zero = arith.constant 0 : index
  %divisor = arith.minsi %x, %zero : index
  %quotient = scf.if %divides -> index {
    %r = affine.apply affine_map<()[s0, s1] -> (s0 ceildiv s1)>()[%x, %divisor]
    scf.yield %r : index
  } else {
    scf.yield %x : index
  }
  return %quotient : index
}
func.func @main() {
  %zero = arith.constant 0 : index
  %none = arith.constant dense<> : tensor<0xi32>
  %size = tensor.dim %none, %zero : tensor<0xi32>
  vector.print %size : index

  %seven = arith.constant 7 : index
  %false = arith.constant false
  %r = call @divide(%seven, %false) : (index, i1) -> index
  vector.print %r : index
  return
}
