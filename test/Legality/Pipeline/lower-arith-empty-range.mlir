// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --int-range-optimizations | FileCheck %s

// CHECK-LABEL: @none
// CHECK-NEXT: tensor.empty() : tensor<0xi32>
func.func @none() -> tensor<0xi32> {
  // expected-remark @+1 {{has no element to take a range from; repaired: made it a 'tensor.empty' [lower-arith-empty-range]}}
  %c = arith.constant dense<> : tensor<0xi32>
  return %c : tensor<0xi32>
}

// -----

// CHECK-LABEL: @floats
// CHECK-NEXT: arith.constant dense<> : tensor<0xf32>
func.func @floats() -> tensor<0xf32> {
  %c = arith.constant dense<> : tensor<0xf32>
  return %c : tensor<0xf32>
}
