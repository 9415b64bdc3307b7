// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-arith-const-to-tosa-const | FileCheck %s
// RUN: harden-opt %s --split-input-file --tosa-arith-const-to-tosa-const | FileCheck %s --check-prefix=REPAIR

// REPAIR-LABEL: @empty
// REPAIR-NEXT: %[[NONE:.*]] = tensor.empty() : tensor<2x0xf32>
// REPAIR-NEXT: return %[[NONE]]
func.func @empty() -> tensor<2x0xf32> {
  // expected-error @+1 {{tosa.const cannot have the empty type 'tensor<2x0xf32>' [lower-empty-constant]}}
  %r = arith.constant dense<> : tensor<2x0xf32>
  return %r : tensor<2x0xf32>
}

// -----

// CHECK-LABEL: @not_converted
// CHECK: arith.constant
func.func @not_converted() -> tensor<0xindex> {
  %r = arith.constant dense<> : tensor<0xindex>
  return %r : tensor<0xindex>
}

// -----

// CHECK-LABEL: @unused
// CHECK-NOT: const
// CHECK: return
func.func @unused() {
  %r = arith.constant dense<> : tensor<0xf32>
  return
}

// -----

// CHECK-LABEL: @tensor_empty
// CHECK: tensor.empty
func.func @tensor_empty() -> tensor<2x0xf32> {
  %r = tensor.empty() : tensor<2x0xf32>
  return %r : tensor<2x0xf32>
}

// -----

// CHECK-LABEL: @one_element
// CHECK: tosa.const
func.func @one_element() -> tensor<f32> {
  %r = arith.constant dense<1.0> : tensor<f32>
  return %r : tensor<f32>
}
