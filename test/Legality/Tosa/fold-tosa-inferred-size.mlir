// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --tosa-layerwise-constant-fold | FileCheck %s

// CHECK-LABEL: @reshape(
// CHECK: tosa.reshape
// FOLDS-TO: dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
func.func @reshape() -> tensor<2x2xi32> {
  %a = "tosa.const"() <{values = dense<[1, 2, 3, 4]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %h = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-remark @+1 {{would fold to a constant with a size of -1 [fold-tosa-inferred-size]}}
  %r = tosa.reshape %a, %h : (tensor<4xi32>, !tosa.shape<2>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----

// CHECK-LABEL: @slice_of_concat(
// CHECK: %[[C:.*]] = tosa.concat
// CHECK: tosa.slice %[[C]]
// GIVEN: dense<[1.0, 2.0]> : tensor<2xf32>
// GIVEN: dense<[3.0, 4.0, 5.0]> : tensor<3xf32>
// RETURNS: dense<[2.0, 3.0, 4.0, 5.0]> : tensor<4xf32>
func.func @slice_of_concat(%x: tensor<2xf32>, %y: tensor<3xf32>) -> tensor<4xf32> {
  %c = tosa.concat %x, %y {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %o = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %n = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-remark @+1 {{would be moved to the wrong input of a concat, as its size along axis 0 is -1 [fold-tosa-inferred-size]}}
  %r = tosa.slice %c, %o, %n : (tensor<5xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: @slice_of_pad(
// CHECK: tosa.pad {{.*}} -> tensor<7xf32>
// GIVEN: dense<[2.0, 3.0]> : tensor<2xf32>
// RETURNS: dense<[1.0, 1.0, 2.0, 3.0, 1.0, 1.0, 1.0]> : tensor<7xf32>
func.func @slice_of_pad(%x: tensor<2xf32>) -> tensor<7xf32> {
  %p = tosa.const_shape {values = dense<[3, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %v = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = tosa.pad %x, %p, %v : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<8xf32>
  %o = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %n = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-remark @+1 {{would drop the padding after dimension 0, where its size is -1 [fold-tosa-inferred-size]}}
  %r = tosa.slice %c, %o, %n : (tensor<8xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<7xf32>
  return %r : tensor<7xf32>
}

// -----

// CHECK-LABEL: @splat(
// CHECK-NEXT: dense<1> : tensor<2x2xi32>
func.func @splat() -> tensor<2x2xi32> {
  %a = "tosa.const"() <{values = dense<1> : tensor<4xi32>}> : () -> tensor<4xi32>
  %h = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %h : (tensor<4xi32>, !tosa.shape<2>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----

// CHECK-LABEL: @within_last_input(
// CHECK: tosa.slice %arg1
func.func @within_last_input(%x: tensor<2xf32>, %y: tensor<3xf32>) -> tensor<1xf32> {
  %c = tosa.concat %x, %y {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %o = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %n = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %c, %o, %n : (tensor<5xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
