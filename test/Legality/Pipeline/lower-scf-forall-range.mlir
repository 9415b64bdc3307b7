// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --int-range-optimizations | FileCheck %s

// REQUIRES: mlir-22
// CHECK-LABEL: @constant
// CHECK: %[[RESULT:.*]] = scf.forall {{.*}} = %cst)
// CHECK: return %[[RESULT]]
func.func @constant(%p: tensor<1xi32>) -> tensor<2xi32> {
  %init = arith.constant dense<0> : tensor<2xi32>
  // expected-remark @+1 {{repaired: hid the range of the initial value [lower-scf-forall-range]}}
  %r = scf.forall (%i) in (2) shared_outs(%u = %init) -> tensor<2xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %u[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %r : tensor<2xi32>
}

// -----

func.func @empty(%p: tensor<1xi32>) -> tensor<2xi32> {
  %init = tensor.empty() : tensor<2xi32>
  %r = scf.forall (%i) in (2) shared_outs(%u = %init) -> tensor<2xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %u[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %r : tensor<2xi32>
}
