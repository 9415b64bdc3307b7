// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --tosa-convert-integer-type-to-signless | FileCheck %s

// CHECK-LABEL: @unsigned
// CHECK: tensor.expand_shape {{.*}} into tensor<2x1xi8>
func.func @unsigned() -> tensor<2x1xui8> {
  %0 = "tosa.const"() <{values = dense<[200, 1]> : tensor<2xui8>}> : () -> tensor<2xui8>
  // expected-remark @+1 {{would fold to a constant of type 'tensor<2x1xui8>', but its result becomes signless [fold-retyped-constant]}}
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [2, 1] : tensor<2xui8> into tensor<2x1xui8>
  return %1 : tensor<2x1xui8>
}

// -----

// CHECK-LABEL: @signless
// CHECK: tensor<2x1xi8>
func.func @signless() -> tensor<2x1xi8> {
  %0 = "tosa.const"() <{values = dense<[100, 1]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [2, 1] : tensor<2xi8> into tensor<2x1xi8>
  return %1 : tensor<2x1xi8>
}
