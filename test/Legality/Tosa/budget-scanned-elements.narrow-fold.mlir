// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --tosa-narrow-i64-to-i32 --tosa-narrow-f64-to-f32 | FileCheck %s

// CHECK-LABEL: @cast
// CHECK: tosa.cast {{.*}}xi8>) -> tensor<4000000000xf32>
func.func @cast() -> tensor<4000000000xf64> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<4000000000xi8>}> : () -> tensor<4000000000xi8>
  // expected-remark @+1 {{would fold to a splat and read 4000000000 elements one by one, over the limit of 134217728; raise it with --harden-limit=budget-scanned-elements=<n> [budget-scanned-elements]}}
  %1 = tosa.cast %0 : (tensor<4000000000xi8>) -> tensor<4000000000xf64>
  return %1 : tensor<4000000000xf64>
}

// -----

func.func @broadcast() -> tensor<100000x100000xi64> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<1x100000xi64>}> : () -> tensor<1x100000xi64>
  %1 = "tosa.const"() <{values = dense<3> : tensor<100000x1xi64>}> : () -> tensor<100000x1xi64>
  // expected-remark @+2 {{[budget-scanned-elements]}}
  // expected-error @+1 {{failed to legalize operation 'tosa.add'}}
  %2 = tosa.add %0, %1 : (tensor<1x100000xi64>, tensor<100000x1xi64>) -> tensor<100000x100000xi64>
  return %2 : tensor<100000x100000xi64>
}

// -----

// CHECK-LABEL: @argmax
// CHECK: tosa.argmax {{.*}} -> tensor<4000000000xi32>
func.func @argmax(%x: tensor<4000000000x1xf32>) -> tensor<4000000000xi64> {
  // expected-remark @+1 {{[budget-scanned-elements]}}
  %0 = tosa.argmax %x {axis = 1 : i32} : (tensor<4000000000x1xf32>) -> tensor<4000000000xi64>
  return %0 : tensor<4000000000xi64>
}

// -----

// CHECK-LABEL: @small
// CHECK: dense<2.000000e+00> : tensor<4000xf32>
func.func @small() -> tensor<4000xf64> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<4000xi8>}> : () -> tensor<4000xi8>
  %1 = tosa.cast %0 : (tensor<4000xi8>) -> tensor<4000xf64>
  return %1 : tensor<4000xf64>
}
