// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --int-range-optimizations | FileCheck %s

// CHECK-LABEL: @zero
// CHECK: affine.apply
func.func @zero(%x: index) -> index {
  %zero = arith.constant 0 : index
  // expected-remark @+1 {{has a divisor that is at most 0; repaired: assumed nothing of the result [lower-affine-divisor-range]}}
  %r = affine.apply affine_map<()[s0, s1] -> (s0 ceildiv s1)>()[%x, %zero]
  return %r : index
}

// -----

// CHECK-LABEL: @inferred
// CHECK: affine.apply
func.func @inferred(%x: index, %y: index) -> index {
  %zero = arith.constant 0 : index
  %least = arith.minsi %y, %zero : index
  %r = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%x, %least]
  return %r : index
}

// -----

// CHECK-LABEL: @positive
// CHECK-NOT: affine.apply
func.func @positive(%x: index) -> index {
  %two = arith.constant 2 : index
  %bit = arith.remui %x, %two : index
  %r = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%bit, %two]
  return %r : index
}
