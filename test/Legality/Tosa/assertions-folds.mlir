// RUN: harden-opt %s --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// REQUIRES: asserts

// CHECK-LABEL: @wide
// CHECK: tosa.pad
func.func @wide(%x: tensor<1x2x2x1xf64>, %w: tensor<1x1x1x1xf64>, %b: tensor<1xf64>) -> tensor<1x4x2x1xf64> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %amounts = tosa.const_shape {values = dense<[0, 0, 1, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %0 = tosa.pad %x, %amounts, %zero : (tensor<1x2x2x1xf64>, !tosa.shape<8>, tensor<1xf64>) -> tensor<1x4x2x1xf64>
  // expected-remark @+1 {{would read a pad value that is wider than 'f32' as one [fold-tosa-pad-merge]}}
  %1 = tosa.conv2d %0, %w, %b, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x2x1xf64>, tensor<1x1x1x1xf64>, tensor<1xf64>, tensor<1xf64>, tensor<1xf64>) -> tensor<1x4x2x1xf64>
  return %1 : tensor<1x4x2x1xf64>
}

// CHECK-LABEL: @single
// CHECK-NOT: tosa.pad
func.func @single(%x: tensor<1x2x2x1xf32>, %w: tensor<1x1x1x1xf32>, %b: tensor<1xf32>) -> tensor<1x4x2x1xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %amounts = tosa.const_shape {values = dense<[0, 0, 1, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %0 = tosa.pad %x, %amounts, %zero : (tensor<1x2x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x4x2x1xf32>
  %1 = tosa.conv2d %0, %w, %b, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x2x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x2x1xf32>
  return %1 : tensor<1x4x2x1xf32>
}
