// RUN: harden-opt %s --one-shot-bufferize=bufferize-function-boundaries %{finish} | %{run} | FileCheck %s --match-full-lines

// CHECK: 2
func.func @forget(%x: tensor<2x3xf32>) -> tensor<*xf32> {
  %0 = tensor.cast %x : tensor<2x3xf32> to tensor<*xf32>
  return %0 : tensor<*xf32>
}
func.func @print_rank(%x: tensor<*xf32>) {
  %rank = tensor.rank %x : tensor<*xf32>
  vector.print %rank : index
  return
}
func.func @main() {
  %x = arith.constant dense<1.0> : tensor<2x3xf32>
  %0 = call @forget(%x) : (tensor<2x3xf32>) -> tensor<*xf32>
  call @print_rank(%0) : (tensor<*xf32>) -> ()
  return
}
