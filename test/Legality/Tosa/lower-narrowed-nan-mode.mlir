// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-narrow-i64-to-i32 | FileCheck %s
// RUN: harden-opt %s --split-input-file --tosa-narrow-i64-to-i32=aggressive-rewrite | FileCheck %s --check-prefix=REMEDY

// REMEDY-LABEL: @ignore
// REMEDY: nan_mode = IGNORE{{.*}} -> tensor<i32>
func.func @ignore(%a: tensor<2xf32>) -> tensor<i64> {
  // expected-error @+1 {{nan_mode IGNORE would become PROPAGATE [lower-narrowed-nan-mode]}}
  %r = tosa.argmax %a {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<i64>
  return %r : tensor<i64>
}

// -----

// CHECK-LABEL: @propagate
// CHECK: tosa.argmax {{.*}} -> tensor<i32>
func.func @propagate(%a: tensor<2xf32>) -> tensor<i64> {
  %r = tosa.argmax %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<i64>
  return %r : tensor<i64>
}

// -----

// CHECK-LABEL: @integers
// CHECK: tosa.argmax {{.*}} -> tensor<i32>
func.func @integers(%a: tensor<2xi8>) -> tensor<i64> {
  %r = tosa.argmax %a {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2xi8>) -> tensor<i64>
  return %r : tensor<i64>
}
