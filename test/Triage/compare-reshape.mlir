// An input that does not have the elements of the new shape is not judged,
// although the lowering would make the first size fit.

// RUN: harden-triage compare %s --pipeline='func.func(tosa-infer-shapes)' -o %t | FileCheck %s
// CHECK: functions: 1 equal, 0 different, 0 not compared

func.func @reshape(%x: tensor<?xf32>) -> tensor<?x?x4xf32> {
  %shape = tosa.const_shape {values = dense<[1, 1, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %0 = tosa.reshape %x, %shape : (tensor<?xf32>, !tosa.shape<3>) -> tensor<?x?x4xf32>
  return %0 : tensor<?x?x4xf32>
}
