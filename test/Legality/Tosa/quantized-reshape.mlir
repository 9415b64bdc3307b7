// tosa-to-tensor folds the ops that it builds, which crashes stock on a
// quantized constant. The vetoes of those folds hold inside the pattern.

// RUN: harden-opt %s --tosa-to-tensor | FileCheck %s
// CHECK: tensor.collapse_shape
// CHECK: tensor.expand_shape

!q = !quant.uniform<i8:f32, 0.5:3>
func.func @reshape() -> tensor<3x2x!q> {
  %0 = "tosa.const"() <{values = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>}> : () -> tensor<2x3x!q>
  %1 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<2x3x!q>, !tosa.shape<2>) -> tensor<3x2x!q>
  return %2 : tensor<3x2x!q>
}
