// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-narrow-i64-to-i32 --tosa-narrow-f64-to-f32 | FileCheck %s

func.func @resource() -> tensor<2xi64> {
  // expected-error @+1 {{the values have 64 bits, and are not stored as dense [lower-constant-storage]}}
  %r = "tosa.const"() <{values = dense_resource<blob> : tensor<2xi64>}> : () -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// -----

func.func @sparse() -> tensor<2xf64> {
  // expected-error @+1 {{the values have 64 bits, and are not stored as dense [lower-constant-storage]}}
  %r = "tosa.const"() <{values = sparse<[[0]], [1.0]> : tensor<2xf64>}> : () -> tensor<2xf64>
  return %r : tensor<2xf64>
}

// -----

// CHECK-LABEL: @dense
// CHECK: dense<[1, 2]> : tensor<2xi32>
func.func @dense() -> tensor<2xi64> {
  %r = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi64>}> : () -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// -----

// CHECK-LABEL: @already_narrow
// CHECK: dense_resource
func.func @already_narrow() -> tensor<2xi32> {
  %r = "tosa.const"() <{values = dense_resource<blob> : tensor<2xi32>}> : () -> tensor<2xi32>
  return %r : tensor<2xi32>
}
