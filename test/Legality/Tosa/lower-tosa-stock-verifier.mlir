// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --harden-export
// RUN: harden-opt %s --split-input-file | mlir-opt --split-input-file | FileCheck %s

// CHECK-LABEL: @zero_point
// CHECK: dense<7> : tensor<1xi8>
func.func @zero_point(%x: tensor<2xi8>) -> tensor<2xi8> {
  // expected-error @+1 {{holds a zero point or a shift in a dense_resource [lower-tosa-stock-verifier]}}
  %z = "tosa.const"() <{values = dense_resource<seven> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.negate %x, %z, %z : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}
{-# dialect_resources: {builtin: {seven: "0x0100000007"}} #-}

// -----

// CHECK-LABEL: @per_axis
// CHECK: %[[BITS:.*]] = quant.scast %arg0
// CHECK: %[[STORED:.*]] = tosa.cast %[[BITS]]
// CHECK: tosa.clamp %[[STORED]] {max_val = 200 : ui8, min_val = 5 : ui8} : (tensor<2xui8>)
// CHECK: quant.scast
func.func @per_axis(%x: tensor<2x!quant.uniform<u8:f32:0, {0.5, 0.25}>>) -> tensor<2x!quant.uniform<u8:f32:0, {0.5, 0.25}>> {
  // expected-error @+1 {{[lower-tosa-stock-verifier]}}
  %r = tosa.clamp %x {max_val = 200 : ui8, min_val = 5 : ui8} : (tensor<2x!quant.uniform<u8:f32:0, {0.5, 0.25}>>) -> tensor<2x!quant.uniform<u8:f32:0, {0.5, 0.25}>>
  return %r : tensor<2x!quant.uniform<u8:f32:0, {0.5, 0.25}>>
}

// -----

// CHECK-LABEL: @padding
// CHECK: %[[PADDING:.*]] = tosa.const_shape {values = dense<[2, 4]>
// CHECK: tosa.pad %arg0, %[[PADDING]],
func.func @padding(%x: tensor<2xf32>, %v: tensor<1xf32>) -> tensor<8xf32> {
  %half = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p = tosa.add_shape %half, %half : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  // expected-error @+1 {{padding is not a tosa.const_shape [lower-tosa-stock-verifier]}}
  %r = tosa.pad %x, %p, %v : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}

// -----

// CHECK-LABEL: @data
// CHECK: dense_resource
func.func @data() -> tensor<1xi8> {
  %c = "tosa.const"() <{values = dense_resource<seven> : tensor<1xi8>}> : () -> tensor<1xi8>
  return %c : tensor<1xi8>
}
{-# dialect_resources: {builtin: {seven: "0x0100000007"}} #-}
