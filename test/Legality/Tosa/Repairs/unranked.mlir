// RUN: harden-opt %s --verify-diagnostics --harden-remarks --tosa-reduce-transposes --tosa-infer-shapes > %t

// No lowering takes the unranked input of a reshape, so it gets a rank here.
// RUN: harden-opt %t --canonicalize | sed 's/tensor<\*xf32>/tensor<?xf32>/' | harden-opt %{lower} | %{run}

// CALL: pool [[[[1], [3], [2]]]]
// CHECK: pool: [1x1x2x1] 3 3
func.func @pool(%x: tensor<1x1x3x1xf32>) -> tensor<1x1x2x1xf32> {
  %any = tensor.cast %x : tensor<1x1x3x1xf32> to tensor<*xf32>
  // expected-remark @+1 {{[lower-ranked]}}
  %r = tosa.max_pool2d %any {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>) -> tensor<1x1x2x1xf32>
  return %r : tensor<1x1x2x1xf32>
}

// CALL: transposed_reshape [1, 2, 3]
// CHECK: transposed_reshape: [3x1] 1 2 3
func.func @transposed_reshape(%x: tensor<3xf32>) -> tensor<3x1xf32> {
  %any = tensor.cast %x : tensor<3xf32> to tensor<*xf32>
  %shape = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-remark @+1 {{[lower-ranked]}}
  %row = tosa.reshape %any, %shape : (tensor<*xf32>, !tosa.shape<2>) -> tensor<1x3xf32>
  %r = tosa.transpose %row {perms = array<i32: 1, 0>} : (tensor<1x3xf32>) -> tensor<3x1xf32>
  return %r : tensor<3x1xf32>
}
