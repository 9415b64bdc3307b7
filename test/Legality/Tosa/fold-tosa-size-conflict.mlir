// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

// CHECK-LABEL: @transposes(
// CHECK: %0 = tosa.
// CHECK-NEXT: %1 = tosa.
func.func @transposes(%a: tensor<2x3xf32>) -> tensor<4x5xf32> {
  %0 = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<?x?xf32>
  // expected-remark-re @+1 {{would make IR that does not verify: {{.*}} [fold-tosa-size-conflict]}}
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<?x?xf32>) -> tensor<4x5xf32>
  return %1 : tensor<4x5xf32>
}

// -----

// CHECK-LABEL: @transposes_that_fit(
// CHECK-NEXT: return %arg0
func.func @transposes_that_fit(%a: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<?x?xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<?x?xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// -----

// CHECK-LABEL: @clamps(
// CHECK: %0 = tosa.
// CHECK-NEXT: %1 = tosa.
func.func @clamps(%a: tensor<2xf32>) -> tensor<4xf32> {
  %0 = tosa.clamp %a {min_val = 0.0 : f32, max_val = 2.0 : f32} : (tensor<2xf32>) -> tensor<?xf32>
  // expected-remark-re @+1 {{would make IR that does not verify: {{.*}} [fold-tosa-size-conflict]}}
  %1 = tosa.clamp %0 {min_val = 0.0 : f32, max_val = 1.0 : f32} : (tensor<?xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// CHECK-LABEL: @clamps_that_fit(
// CHECK: tosa.clamp %arg0
// CHECK-NEXT: return
func.func @clamps_that_fit(%a: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %a {min_val = 0.0 : f32, max_val = 2.0 : f32} : (tensor<2xf32>) -> tensor<?xf32>
  %1 = tosa.clamp %0 {min_val = 0.0 : f32, max_val = 1.0 : f32} : (tensor<?xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// CHECK-LABEL: @concats(
// CHECK: %0 = tosa.
// CHECK-NEXT: %1 = tosa.
func.func @concats(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) -> tensor<?x?xf32> {
  %0 = tosa.concat %a, %a {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<?x?xf32>
  // expected-remark-re @+1 {{would make IR that does not verify: {{.*}} [fold-tosa-size-conflict]}}
  %1 = tosa.concat %0, %b {axis = 0 : i32} : (tensor<?x?xf32>, tensor<2x4xf32>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

// CHECK-LABEL: @concats_that_fit(
// CHECK: tosa.concat %arg0
// CHECK-NEXT: return
func.func @concats_that_fit(%a: tensor<2x3xf32>, %b: tensor<2x3xf32>) -> tensor<?x?xf32> {
  %0 = tosa.concat %a, %a {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<?x?xf32>
  %1 = tosa.concat %0, %b {axis = 0 : i32} : (tensor<?x?xf32>, tensor<2x3xf32>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

// CHECK-LABEL: @reshapes(
// CHECK-COUNT-2: tosa.reshape
func.func @reshapes(%a: tensor<6xf32>) -> tensor<2x4xf32> {
  %s = tosa.const_shape {values = dense<[-1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %t = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %a, %s : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x1xf32>
  // expected-remark-re @+1 {{would make IR that does not verify: {{.*}} [fold-tosa-size-conflict]}}
  %1 = tosa.reshape %0, %t : (tensor<?x1xf32>, !tosa.shape<2>) -> tensor<2x4xf32>
  return %1 : tensor<2x4xf32>
}

// -----

// CHECK-LABEL: @reshapes_that_fit(
// CHECK: tosa.reshape %arg0
// CHECK-NEXT: return
func.func @reshapes_that_fit(%a: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = tosa.const_shape {values = dense<[-1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %t = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %a, %s : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x1xf32>
  %1 = tosa.reshape %0, %t : (tensor<?x1xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// -----

// CHECK-LABEL: @select(
// CHECK: %0 = tosa.
// CHECK-NEXT: %1 = tosa.
func.func @select(%p: tensor<2xi1>, %a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.logical_not %p : (tensor<2xi1>) -> tensor<?xi1>
  // expected-remark-re @+1 {{would make IR that does not verify: {{.*}} [fold-tosa-size-conflict]}}
  %1 = tosa.select %0, %a, %b : (tensor<?xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// -----

// CHECK-LABEL: @select_that_fit(
// CHECK-NEXT: tosa.select %arg0, %arg2, %arg1
func.func @select_that_fit(%p: tensor<1xi1>, %a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.logical_not %p : (tensor<1xi1>) -> tensor<?xi1>
  %1 = tosa.select %0, %a, %b : (tensor<?xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
