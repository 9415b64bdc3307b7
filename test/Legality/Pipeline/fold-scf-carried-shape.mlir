// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

func.func @grows(%a: tensor<2xi32>, %n: index, %v: i32) -> tensor<?xi32> {
  %x = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  %one = arith.constant 1 : index
  // expected-remark @+1 {{would keep carried value #0 at 'tensor<2xi32>', but its body resizes it [fold-scf-carried-shape]}}
  %r = scf.for %i = %one to %n step %one iter_args(%t = %x) -> tensor<?xi32> {
    %next = tensor.concat dim(0) %t, %a : (tensor<?xi32>, tensor<2xi32>) -> tensor<?xi32>
    scf.yield %next : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}

// -----

// CHECK-LABEL: @keeps
// CHECK: scf.for {{.*}} -> (tensor<2xi32>)
func.func @keeps(%a: tensor<2xi32>, %n: index, %v: i32) -> tensor<?xi32> {
  %x = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  %one = arith.constant 1 : index
  %r = scf.for %i = %one to %n step %one iter_args(%t = %x) -> tensor<?xi32> {
    %next = tensor.insert %v into %t[%i] : tensor<?xi32>
    scf.yield %next : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}
