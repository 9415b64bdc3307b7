// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize --harden-export | mlir-opt --split-input-file | FileCheck %s

// CHECK-LABEL: @lowest
// CHECK: %[[LOWEST:.*]] = arith.constant -9223372036854775808
// CHECK: affine.min #{{.*}}[%arg0, %[[LOWEST]]]
func.func @lowest(%x: index) -> index {
  %c = arith.constant -9223372036854775808 : index
  // expected-remark @+1 {{has the constant -9223372036854775808 in its map; repaired: passed it as a symbol [lower-affine-lowest-constant]}}
  %r = affine.min affine_map<()[s0, s1] -> (s0, s1)>()[%x, %c]
  return %r : index
}

// -----

// CHECK: affine_map<()[s0] -> (-9223372036854775807, s0)>
func.func @next(%x: index) -> index {
  %c = arith.constant -9223372036854775807 : index
  %r = affine.min affine_map<()[s0, s1] -> (s0, s1)>()[%x, %c]
  return %r : index
}
