// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --tosa-layerwise-constant-fold | FileCheck %s

// CHECK-LABEL: @shift(
// CHECK: tosa.cast
func.func @shift(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-remark @+1 {{would fold to a constant that 'tosa.mul' does not accept as its shift [fold-tosa-parameter]}}
  %s = tosa.cast %a : (tensor<1xi32>) -> tensor<1xi8>
  %r = tosa.mul %x, %x, %s : (tensor<3xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

// CHECK-LABEL: @zero_point(
// CHECK: tosa.cast
func.func @zero_point(%x: tensor<3xi16>) -> tensor<3xi16> {
  %a = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-remark @+1 {{would fold to a constant that 'tosa.negate' does not accept as its zero point [fold-tosa-parameter]}}
  %z = tosa.cast %a : (tensor<1xi32>) -> tensor<1xi16>
  %r = tosa.negate %x, %z, %z : (tensor<3xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  return %r : tensor<3xi16>
}

// -----

// CHECK-LABEL: @zero_shift(
// CHECK-NEXT: dense<0> : tensor<1xi8>
func.func @zero_shift(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = tosa.cast %a : (tensor<1xi32>) -> tensor<1xi8>
  %r = tosa.mul %x, %x, %s : (tensor<3xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

// CHECK-LABEL: @eight_bits(
// CHECK-NEXT: dense<2> : tensor<1xi8>
func.func @eight_bits(%x: tensor<3xi8>) -> tensor<3xi8> {
  %a = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %z = tosa.cast %a : (tensor<1xi32>) -> tensor<1xi8>
  %r = tosa.negate %x, %z, %z : (tensor<3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

// -----

func.func @late_start(%x: tensor<?xf32>) -> tensor<?x?xf32> {
  %shape = tosa.const_shape {values = dense<[2, 4, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %start = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %size = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-remark @+1 {{would fold to a constant that 'tosa.slice_shape' does not accept as its start [fold-tosa-parameter]}}
  %a = tensor.cast %start : tensor<1xi32> to tensor<1xi32>
  %part = tosa.slice_shape %shape, %a, %size : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  %r = tosa.reshape %x, %part : (tensor<?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// -----

func.func @wrong_size(%x: tensor<?xf32>) -> tensor<?x?xf32> {
  %shape = tosa.const_shape {values = dense<[2, 4, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %start = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %size = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a = tensor.cast %start : tensor<1xi32> to tensor<1xi32>
  // expected-remark @+1 {{would fold to a constant that 'tosa.slice_shape' does not accept as its size [fold-tosa-parameter]}}
  %b = tensor.cast %size : tensor<1xi32> to tensor<1xi32>
  %part = tosa.slice_shape %shape, %a, %b : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  %r = tosa.reshape %x, %part : (tensor<?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// -----

func.func @last_two(%x: tensor<?xf32>) -> tensor<?x?xf32> {
  %shape = tosa.const_shape {values = dense<[2, 4, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %start = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %size = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a = tensor.cast %start : tensor<1xi32> to tensor<1xi32>
  %b = tensor.cast %size : tensor<1xi32> to tensor<1xi32>
  %part = tosa.slice_shape %shape, %a, %b : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  %r = tosa.reshape %x, %part : (tensor<?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
