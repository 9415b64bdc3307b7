// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-legality=for=tosa-to-linalg | FileCheck %s

// The passes fail on the same ops with their own error, which gets the reason.
// RUN: not harden-opt %s --split-input-file --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' 2>&1 >/dev/null | grep -E ': (error|note): (failed|.*\[lower-)' | FileCheck %s --check-prefix=NOTE
// NOTE-COUNT-6: error: failed to legalize {{.*[[:space:]].*}} note: {{.*}} [lower-tosa-pattern]

func.func @matmul(%arg0: tensor<1x2x3xf32>, %arg1: tensor<1x3x4xf32>) -> tensor<1x2x4xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{tosa-to-linalg: it is lowered by tosa-to-linalg-named [lower-tosa-pattern]}}
  %2 = tosa.matmul %arg0, %arg1, %0, %1 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return %2 : tensor<1x2x4xf32>
}

// -----

func.func @transpose(%arg0: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // expected-error @+1 {{tosa-to-linalg: it is lowered by tosa-to-linalg-named [lower-tosa-pattern]}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

func.func @scatter(%arg0: tensor<1x4x2xf32>, %arg1: tensor<1x3xi32>, %arg2: tensor<1x3x2xf32>) -> tensor<1x4x2xf32> {
  // expected-error @+1 {{tosa-to-linalg: it is lowered by tosa-to-scf [lower-tosa-pattern]}}
  %0 = tosa.scatter %arg0, %arg1, %arg2 : (tensor<1x4x2xf32>, tensor<1x3xi32>, tensor<1x3x2xf32>) -> tensor<1x4x2xf32>
  return %0 : tensor<1x4x2xf32>
}

// -----

func.func @transpose_conv2d(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x2x2x2xf32>, %arg2: tensor<3xf32>) -> tensor<1x5x5x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{tosa-to-linalg: it is lowered only after it has been decomposed [lower-tosa-pattern]}}
  %2 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x3xf32>
  return %2 : tensor<1x5x5x3xf32>
}

// -----

func.func @custom(%arg0: tensor<4xi8>) -> tensor<4xi8> {
  // expected-error @+1 {{tosa-to-linalg: no upstream pass lowers it [lower-tosa-pattern]}}
  %0 = tosa.custom %arg0 {domain_name = "example", implementation_attrs = "", operator_name = "op"} : (tensor<4xi8>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// -----

// Only in MLIR 22: later releases have a fix.
func.func @shape_op(%arg0: tensor<2x3xf32>) -> tensor<6xf32> {
  %0 = tosa.const_shape  {values = dense<6> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{tosa-to-linalg: no upstream pass lowers it [lower-tosa-pattern]}}
  %1 = tosa.max_shape %0, %0 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %2 = tosa.reshape %arg0, %1 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %2 : tensor<6xf32>
}

// -----

func.func @cond_if(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cond_if %arg0 (%arg3 = %arg1) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%arg3: tensor<2xf32>):
    // expected-error @+1 {{tosa-to-linalg: it is lowered by tosa-to-scf [lower-tosa-pattern]}}
    tosa.yield %arg3 : tensor<2xf32>
  } else {
  ^bb0(%arg3: tensor<2xf32>):
    // expected-error @+1 {{tosa-to-linalg: it is lowered by tosa-to-scf [lower-tosa-pattern]}}
    tosa.yield %arg3 : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// -----

// CHECK-LABEL: @left_for_later(
func.func @left_for_later(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<4xf32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// CHECK-LABEL: @transpose_that_folds(
func.func @transpose_that_folds() -> tensor<3x2xf32> {
  %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}
