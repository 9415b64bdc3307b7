// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --tosa-layerwise-constant-fold | FileCheck %s

// CHECK-LABEL: @negative(
// CHECK: tosa.pad
func.func @negative(%x: tensor<1x?x?x1xf32>, %w: tensor<1x1x1x1xf32>) -> tensor<1x?x?x1xf32> {
  %p = tosa.const_shape {values = dense<[0, 0, -1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %v = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = tosa.pad %x, %p, %v : (tensor<1x?x?x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  // expected-remark @+1 {{would take over a padding of -1 [fold-tosa-pad-merge]}}
  %r = tosa.conv2d %c, %w, %z, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x?x?x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  return %r : tensor<1x?x?x1xf32>
}

// -----

// CHECK-LABEL: @tiny_value(
// CHECK: tosa.pad
func.func @tiny_value(%x: tensor<1x?x?x1xf64>, %w: tensor<1x1x1x1xf64>) -> tensor<1x?x?x1xf64> {
  %p = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %v = "tosa.const"() <{values = dense<1.0e-300> : tensor<1xf64>}> : () -> tensor<1xf64>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %c = tosa.pad %x, %p, %v : (tensor<1x?x?x1xf64>, !tosa.shape<8>, tensor<1xf64>) -> tensor<1x?x?x1xf64>
  // expected-remark @+1 {{would take over a pad whose value is zero only in 'f32' [fold-tosa-pad-merge]}}
  %r = tosa.depthwise_conv2d %c, %w, %z, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x?x?x1xf64>, tensor<1x1x1x1xf64>, tensor<1xf64>, tensor<1xf64>, tensor<1xf64>) -> tensor<1x?x?x1xf64>
  return %r : tensor<1x?x?x1xf64>
}

// -----

// CHECK-LABEL: @zeros(
// CHECK: tosa.conv2d %arg0, {{.*}} pad = array<i64: 1, 0, 0, 0>
func.func @zeros(%x: tensor<1x?x?x1xf32>, %w: tensor<1x1x1x1xf32>) -> tensor<1x?x?x1xf32> {
  %p = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %v = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = tosa.pad %x, %p, %v : (tensor<1x?x?x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  %r = tosa.conv2d %c, %w, %z, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x?x?x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  return %r : tensor<1x?x?x1xf32>
}

// -----

// CHECK-LABEL: @hidden_size(
// CHECK: tosa.pad
func.func @hidden_size(%x: tensor<1x6x6x1xf32>) -> tensor<*xf32> {
  %p = tosa.const_shape {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %v = "tosa.const"() <{values = dense<-3.40282347E+38> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = tosa.pad %x, %p, %v : (tensor<1x6x6x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<*xf32>
  // expected-remark @+1 {{and then be invalid: has to cover a distance of 5 along dimension 1 in steps of 2 [fold-tosa-pad-merge]}}
  %r = tosa.max_pool2d %c {kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<*xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @hidden_size(
// CHECK: tosa.max_pool2d %arg0
func.func @hidden_size(%x: tensor<1x7x7x1xi8>) -> tensor<*xi8> {
  %p = tosa.const_shape {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %v = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c = tosa.pad %x, %p, %v : (tensor<1x7x7x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<*xi8>
  %r = tosa.max_pool2d %c {kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<*xi8>) -> tensor<*xi8>
  return %r : tensor<*xi8>
}

// -----

// CHECK-LABEL: @pool_of_infinities(
// CHECK: tosa.pad
func.func @pool_of_infinities(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x1x1xf32> {
  %p = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %v = "tosa.const"() <{values = dense<0xFF7FFFFF> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = tosa.pad %x, %p, %v : (tensor<1x2x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x3x2x1xf32>
  // expected-remark @+1 {{and then give -inf for a padded window of -inf [fold-tosa-pad-merge]}}
  %r = tosa.max_pool2d %c {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, nan_mode = PROPAGATE} : (tensor<1x3x2x1xf32>) -> tensor<1x2x1x1xf32>
  return %r : tensor<1x2x1x1xf32>
}

// -----

// CHECK-LABEL: @pool_of_integers(
// CHECK-NEXT: tosa.max_pool2d %arg0
func.func @pool_of_integers(%x: tensor<1x2x2x1xi8>) -> tensor<1x2x1x1xi8> {
  %p = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %v = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c = tosa.pad %x, %p, %v : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x2x1xi8>
  %r = tosa.max_pool2d %c {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, nan_mode = PROPAGATE} : (tensor<1x3x2x1xi8>) -> tensor<1x2x1x1xi8>
  return %r : tensor<1x2x1x1xi8>
}
