// RUN: harden-opt %s --split-input-file --verify-diagnostics --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' | FileCheck %s

func.func @signless(%x: tensor<129xf32>) -> tensor<i8> {
  // expected-error @+1 {{the index 128 along axis 0 does not fit in 'i8' [lower-tosa-index-width]}}
  %0 = tosa.argmax %x {axis = 0 : i32} : (tensor<129xf32>) -> tensor<i8>
  return %0 : tensor<i8>
}

// -----

func.func @unsigned(%x: tensor<2x257xi32>) -> tensor<2xui8> {
  // expected-error @+1 {{the index 256 along axis 1 does not fit in 'ui8' [lower-tosa-index-width]}}
  %0 = tosa.argmax %x {axis = 1 : i32} : (tensor<2x257xi32>) -> tensor<2xui8>
  return %0 : tensor<2xui8>
}

// -----

// CHECK-LABEL: @just_fits(
// CHECK-NOT: tosa.argmax
func.func @just_fits(%x: tensor<128x256xi32>) -> (tensor<256xi8>, tensor<128xui8>) {
  %0 = tosa.argmax %x {axis = 0 : i32} : (tensor<128x256xi32>) -> tensor<256xi8>
  %1 = tosa.argmax %x {axis = 1 : i32} : (tensor<128x256xi32>) -> tensor<128xui8>
  return %0, %1 : tensor<256xi8>, tensor<128xui8>
}
