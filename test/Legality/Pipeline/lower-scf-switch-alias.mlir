// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --one-shot-bufferize | FileCheck %s

// CHECK-LABEL: @written
// CHECK: scf.index_switch
// CHECK: memref.copy
// CHECK: memref.store
func.func @written(%i: index, %v: i32) -> tensor<2xi32> {
  %five = arith.constant dense<5> : tensor<2xi32>
  // expected-remark @+1 {{results would count as unrelated to the yielded tensors; repaired: counted them as aliases [lower-scf-switch-alias]}}
  %0 = scf.index_switch %i -> tensor<2xi32>
  default {
    scf.yield %five : tensor<2xi32>
  }
  %1 = tensor.insert %v into %0[%i] : tensor<2xi32>
  return %1 : tensor<2xi32>
}

// -----

func.func @scalar(%i: index, %v: i32) -> i32 {
  %0 = scf.index_switch %i -> i32
  default {
    scf.yield %v : i32
  }
  return %0 : i32
}
