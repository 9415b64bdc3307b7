// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks \
// RUN:   --one-shot-bufferize='bufferize-function-boundaries allow-return-allocs-from-loops' | FileCheck %s

// CHECK-LABEL: @view
// CHECK: scf.for
// CHECK: memref.copy
// CHECK: scf.yield
func.func @view(%x: tensor<1x2xi32>, %init: tensor<2xi32>, %start: index, %n: index, %v: i32) -> (tensor<2xi32>, tensor<2xi32>, tensor<1x2xi32>) {
  %view = tensor.collapse_shape %x [[0, 1]] : tensor<1x2xi32> into tensor<2xi32>
  %0 = scf.for %i = %start to %n step %n iter_args(%carried = %init) -> tensor<2xi32> {
    // expected-remark @+1 {{yields a view from outside the loop; repaired: yielded a copy [lower-buffer-yielded-view]}}
    scf.yield %view : tensor<2xi32>
  }
  %1 = tensor.insert %v into %0[%n] : tensor<2xi32>
  %2 = tensor.insert %v into %x[%n, %n] : tensor<1x2xi32>
  return %view, %1, %2 : tensor<2xi32>, tensor<2xi32>, tensor<1x2xi32>
}

// -----

// CHECK-LABEL: @no_view
// CHECK: scf.for
// CHECK: memref.copy
// CHECK: scf.yield
func.func @no_view(%x: tensor<1x2xi32>, %init: tensor<2xi32>, %start: index, %n: index, %v: i32) -> (tensor<2xi32>, tensor<2xi32>, tensor<1x2xi32>) {
  %view = tensor.splat %v : tensor<2xi32>
  %0 = scf.for %i = %start to %n step %n iter_args(%carried = %init) -> tensor<2xi32> {
    scf.yield %view : tensor<2xi32>
  }
  %1 = tensor.insert %v into %0[%n] : tensor<2xi32>
  %2 = tensor.insert %v into %x[%n, %n] : tensor<1x2xi32>
  return %view, %1, %2 : tensor<2xi32>, tensor<2xi32>, tensor<1x2xi32>
}
