// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

func.func @conv2d_channels(%arg0: tensor<2x4x4x3xf32>, %arg1: tensor<5x2x2x3xf32>, %arg2: tensor<5xf32>) -> tensor<2x3x3x?xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{tosa-to-linalg-named: the output channels are dynamic in 'tensor<2x3x3x?xf32>', and would be taken from the input instead of the weight [lower-static-shape]}}
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xf32>, tensor<5x2x2x3xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x3x?xf32>
  return %2 : tensor<2x3x3x?xf32>
}

// -----

func.func @depthwise_conv2d_channels(%arg0: tensor<2x4x4x3xf32>, %arg1: tensor<2x2x3x2xf32>, %arg2: tensor<6xf32>) -> tensor<2x3x3x?xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{tosa-to-linalg-named: the output channels are dynamic in 'tensor<2x3x3x?xf32>', and would be taken from the input instead of the weight [lower-static-shape]}}
  %2 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xf32>, tensor<2x2x3x2xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x3x?xf32>
  return %2 : tensor<2x3x3x?xf32>
}

// -----

func.func @broadcast_resize(%arg0: tensor<2x1x1x3xf32>) -> tensor<2x?x3x3xf32> {
  %0 = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{tosa-to-linalg: dimension 1 of the result is dynamic in 'tensor<2x?x3x3xf32>' [lower-static-shape]}}
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<2x1x1x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x?x3x3xf32>
  return %3 : tensor<2x?x3x3xf32>
}

// -----

func.func @tile(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape  {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{tosa-to-linalg: the result has more than one dynamic size in 'tensor<?x?xf32>' [lower-static-shape]}}
  %1 = tosa.tile %arg0, %0 : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

func.func @apply_scale(%arg0: tensor<?xi32>, %arg1: tensor<?xi32>, %arg2: tensor<?xi8>) -> tensor<?xi32> {
  // expected-error @+1 {{tosa-to-arith: dimension 0 of the result is dynamic in 'tensor<?xi32>' [lower-static-shape]}}
  %0 = tosa.apply_scale %arg0, %arg1, %arg2 {rounding_mode = SINGLE_ROUND} : (tensor<?xi32>, tensor<?xi32>, tensor<?xi8>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

// CHECK-LABEL: @conv2d_image(
// CHECK-NOT: tosa.conv2d
func.func @conv2d_image(%arg0: tensor<?x?x?x3xf32>, %arg1: tensor<5x2x2x3xf32>, %arg2: tensor<5xf32>) -> tensor<?x?x?x5xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x?x?x3xf32>, tensor<5x2x2x3xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x5xf32>
  return %2 : tensor<?x?x?x5xf32>
}

// -----

// CHECK-LABEL: @conv2d_as_many_channels(
// CHECK-NOT: tosa.conv2d
func.func @conv2d_as_many_channels(%arg0: tensor<2x4x4x3xf32>, %arg1: tensor<3x2x2x3xf32>, %arg2: tensor<3xf32>) -> tensor<2x3x3x?xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x4x4x3xf32>, tensor<3x2x2x3xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x3x?xf32>
  return %2 : tensor<2x3x3x?xf32>
}

// -----

// CHECK-LABEL: @tile_one_dynamic_size(
// CHECK-NOT: tosa.tile
func.func @tile_one_dynamic_size(%arg0: tensor<?x3xf32>) -> tensor<?x6xf32> {
  %0 = tosa.const_shape  {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %arg0, %0 : (tensor<?x3xf32>, !tosa.shape<2>) -> tensor<?x6xf32>
  return %1 : tensor<?x6xf32>
}
