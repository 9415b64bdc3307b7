// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --one-shot-bufferize=bufferize-function-boundaries | FileCheck %s

func.func @forget(%x: tensor<2xf32>) -> tensor<*xf32> {
  %0 = tensor.cast %x : tensor<2xf32> to tensor<*xf32>
  return %0 : tensor<*xf32>
}
func.func private @print(tensor<*xf32>)
// CHECK-LABEL: @passed_on
// CHECK: memref.cast {{.*}} to memref<*xf32>
func.func @passed_on(%x: tensor<2xf32>) {
  %0 = call @forget(%x) : (tensor<2xf32>) -> tensor<*xf32>
  // expected-remark @+1 {{passes on an unranked result, whose buffer may be ranked; repaired: cast it [lower-buffer-unranked-call]}}
  call @print(%0) : (tensor<*xf32>) -> ()
  return
}

// -----

func.func private @print(tensor<*xf32>)
func.func @argument(%x: tensor<*xf32>) {
  call @print(%x) : (tensor<*xf32>) -> ()
  return
}
