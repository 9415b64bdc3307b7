// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

func.func @zero(%i: index) -> (index, index) {
  %size = arith.constant 0 : index
  // expected-remark @+1 {{would make the size 0 static [fold-affine-basis]}}
  %0:2 = affine.delinearize_index %i into (3, %size) : index, index
  return %0#0, %0#1 : index, index
}

// -----

func.func @poison(%i: index) -> (index, index) {
  %size = ub.poison : index
  // expected-remark @+1 {{would make a size static that is poison [fold-affine-basis]}}
  %0:2 = affine.delinearize_index %i into (3, %size) : index, index
  return %0#0, %0#1 : index, index
}

// -----

// CHECK-LABEL: @two
// CHECK: into (3, 2)
func.func @two(%i: index) -> (index, index) {
  %size = arith.constant 2 : index
  %0:2 = affine.delinearize_index %i into (3, %size) : index, index
  return %0#0, %0#1 : index, index
}
