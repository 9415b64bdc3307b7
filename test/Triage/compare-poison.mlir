// Stock puts a tensor of poison in the place of the initial value.
// RUN: not harden-triage compare %s --tool=mlir-opt --pipeline=remove-dead-values --quiet --no-reduce -o %t | FileCheck %s
// UNSUPPORTED: fixed-lower-dead-forall-result

// CHECK: @unwritten: remove-dead-values changes its values
func.func @unwritten(%x: tensor<2xi32>) -> tensor<2xi32> {
  %0 = scf.forall (%i) in (2) shared_outs(%out = %x) -> tensor<2xi32> {
  }
  %1 = arith.addi %0, %x : tensor<2xi32>
  return %1 : tensor<2xi32>
}
