// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --remove-dead-values | FileCheck %s --implicit-check-not=poison

// GIVEN: dense<[1, 2]> : tensor<2xi32>
// GIVEN: dense<7> : tensor<1xi32>
// RETURNS: dense<14> : tensor<2xi32>
func.func @two_loops(%x: tensor<2xi32>, %y: tensor<1xi32>) -> tensor<2xi32> {
  // expected-remark @+1 {{has a result on which control flow depends; repaired: skipped the pass [lower-dead-forall-result]}}
  %0 = scf.forall (%i) in (2) shared_outs(%out = %x) -> tensor<2xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %y into %out[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  %1 = scf.forall (%i) in (2) shared_outs(%out = %0) -> tensor<2xi32> {
    %twice = arith.addi %y, %y : tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %twice into %out[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %1 : tensor<2xi32>
}

// -----

// Only in MLIR 22: later releases have a fix.
// GIVEN: dense<[1, 2]> : tensor<2xi32>
// RETURNS: dense<[1, 2]> : tensor<2xi32>
func.func @unwritten(%x: tensor<2xi32>) -> tensor<2xi32> {
  // expected-remark @+1 {{would lose the initial value of shared output #0; repaired: skipped the pass [lower-dead-forall-result]}}
  %0 = scf.forall (%i) in (2) shared_outs(%out = %x) -> tensor<2xi32> {
  }
  return %0 : tensor<2xi32>
}

// -----

// CHECK-LABEL: @returned
// CHECK-NOT: arith.muli
func.func @returned(%x: tensor<2xi32>, %y: tensor<1xi32>) -> tensor<2xi32> {
  %0 = scf.forall (%i) in (2) shared_outs(%out = %x) -> tensor<2xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %y into %out[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  %dead = arith.muli %0, %0 : tensor<2xi32>
  %1 = arith.addi %0, %x : tensor<2xi32>
  return %1 : tensor<2xi32>
}
