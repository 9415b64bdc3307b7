// RUN: harden-opt %s --one-shot-bufferize=bufferize-function-boundaries %{finish} | %{run} | FileCheck %s --match-full-lines

// CHECK:      7
// CHECK-NEXT: 7
func.func @print(%t: tensor<2xi32>) {
  %one = arith.constant 1 : index
  %v = tensor.extract %t[%one] : tensor<2xi32>
  vector.print %v : i32
  return
}
func.func @make() -> tensor<2xi32> {
  %seven = arith.constant 7 : i32
  %t = bufferization.alloc_tensor() {memory_space = 1} : tensor<2xi32>
  %r = linalg.fill ins(%seven : i32) outs(%t : tensor<2xi32>) -> tensor<2xi32>
  call @print(%r) : (tensor<2xi32>) -> ()
  return %r : tensor<2xi32>
}
func.func @main() {
  %t = call @make() : () -> tensor<2xi32>
  call @print(%t) : (tensor<2xi32>) -> ()
  return
}
