// Ops that stock declines, so that only --harden-repair=all lowers them.

// RUN: harden-opt %s --harden-repair=all %{lower} | %{run}

// RUN: not harden-opt %s %{lower} 2>&1 | FileCheck %s --check-prefix=DEFAULT
// DEFAULT: error: failed to legalize operation 'tosa.while_loop'
// DEFAULT: note: --harden-repair=all repairs this

// CALL: conv2d [[[[127], [-128]]]], [[[[-128], [5]]]], [7], [-128], [127]
// CHECK: conv2d: [1x1x2x1] -31103 -65018
func.func @conv2d(%a: tensor<1x1x?x1xi8>, %b: tensor<1x1x2x1xi8>, %c: tensor<1xi32>, %d: tensor<1xi8>, %e: tensor<1xi8>) -> tensor<1x1x?x1xi32> {
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x?x1xi8>, tensor<1x1x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x?x1xi32>
  return %r : tensor<1x1x?x1xi32>
}

// CALL: conv3d [[[[[3, 4]]]]], [[[[[5, 6]]]]], [1], [2]
// CHECK: conv3d: [1x1x1x1x1] 15
func.func @conv3d(%a: tensor<1x1x1x1x2xi8>, %b: tensor<1x1x1x1x2xi8>, %c: tensor<1xi32>, %d: tensor<1xi8>) -> tensor<1x1x1x1x1xi32> {
  %z = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv3d %a, %b, %c, %d, %z {acc_type = i32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x1x1x1x2xi8>, tensor<1x1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1x1xi32>
  return %r : tensor<1x1x1x1x1xi32>
}

// CALL: depthwise [[[[3], [4]]]], [[[[5]], [[6]]]], [1], [2]
// CHECK: depthwise: [1x1x2x1] 5 12
func.func @depthwise(%a: tensor<1x1x2x1xi8>, %b: tensor<1x2x1x1xi8>, %c: tensor<1xi32>, %d: tensor<1xi8>) -> tensor<1x1x2x1xi32> {
  %r = tosa.depthwise_conv2d %a, %b, %c, %d, %d {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xi8>, tensor<1x2x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x1xi32>
  return %r : tensor<1x1x2x1xi32>
}

// CALL: matmul [[[3, -128]]], [[[5], [127]]], [127], [-128]
// CHECK: matmul: [1x1x1] -81517
func.func @matmul(%a: tensor<?x1x2xi8>, %b: tensor<?x2x1xi8>, %c: tensor<1xi8>, %d: tensor<1xi8>) -> tensor<?x1x1xi32> {
  %r = tosa.matmul %a, %b, %c, %d : (tensor<?x1x2xi8>, tensor<?x2x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x1x1xi32>
  return %r : tensor<?x1x1xi32>
}

// CALL: float_matmul [[[3]]], [0]
// CHECK: float_matmul: [1x1x1] 9
func.func @float_matmul(%a: tensor<1x1x1xf32>, %b: tensor<1xf32>) -> tensor<1x1x1xf32> {
  %r = tosa.matmul %a, %a, %b, %b : (tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1xf32>
  return %r : tensor<1x1x1xf32>
}

// CALL: average [[[[127], [-128], [-3]]]], [-10], [5]
// CHECK: average: [1x1x3x1] 127 15 -51
func.func @average(%a: tensor<1x1x3x1xi8>, %b: tensor<1xi8>, %c: tensor<1xi8>) -> tensor<1x1x3x1xi8> {
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = i32, kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x3x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x1xi8>
  return %r : tensor<1x1x3x1xi8>
}

// CALL: pool_f8E5M2 [[[[-inf], [2], [nan], [nan]]]]
// CHECK: pool_f8E5M2: [1x1x4x1] -inf 2 nan nan [1x1x4x1] -inf 2 2 nan
func.func @pool_f8E5M2(%a: tensor<1x1x4x1xf8E5M2>) -> (tensor<1x1x4x1xf8E5M2>, tensor<1x1x4x1xf8E5M2>) {
  %p = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x1xf8E5M2>) -> tensor<1x1x4x1xf8E5M2>
  %i = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>, nan_mode = IGNORE} : (tensor<1x1x4x1xf8E5M2>) -> tensor<1x1x4x1xf8E5M2>
  return %p, %i : tensor<1x1x4x1xf8E5M2>, tensor<1x1x4x1xf8E5M2>
}

// CALL: pool_f8E4M3FN [[[[-448], [2], [nan], [nan]]]]
// CHECK: pool_f8E4M3FN: [1x1x4x1] -448 2 nan nan [1x1x4x1] -448 2 2 nan
func.func @pool_f8E4M3FN(%a: tensor<1x1x4x1xf8E4M3FN>) -> (tensor<1x1x4x1xf8E4M3FN>, tensor<1x1x4x1xf8E4M3FN>) {
  %p = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x4x1xf8E4M3FN>) -> tensor<1x1x4x1xf8E4M3FN>
  %i = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>, nan_mode = IGNORE} : (tensor<1x1x4x1xf8E4M3FN>) -> tensor<1x1x4x1xf8E4M3FN>
  return %p, %i : tensor<1x1x4x1xf8E4M3FN>, tensor<1x1x4x1xf8E4M3FN>
}

// CALL: inexact [10, -20]
// CHECK: inexact: [2] 5 -10
func.func @inexact(%a: tensor<2xi8>) -> tensor<2xi8> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %m, %s, %z, %z {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = INEXACT_ROUND, scale32 = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}

// CALL: order [200, 7], [100, 7]
// CHECK: order: [2] 200 7 [2] 100 7 [2] 1 0 [2] 1 1 [2] 0 1
func.func @order(%a: tensor<2xui8>, %b: tensor<2xui8>) -> (tensor<2xui8>, tensor<2xui8>, tensor<2xi1>, tensor<2xi1>, tensor<2xi1>) {
  %max = tosa.maximum %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
  %min = tosa.minimum %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
  %gt = tosa.greater %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
  %ge = tosa.greater_equal %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
  %eq = tosa.equal %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
  return %max, %min, %gt, %ge, %eq : tensor<2xui8>, tensor<2xui8>, tensor<2xi1>, tensor<2xi1>, tensor<2xi1>
}

// CALL: transposed [[[[1], [2]], [[3], [-128]]]], [[[[4], [5], [6]], [[7], [8], [127]]]], [9], [2], [-3]
// CHECK: transposed: [1x4x4x1] 9 -1 -2 -121 9 16 17 -892 9 19 20 -1161 9 9 9 9
func.func @transposed(%a: tensor<?x?x?x?xi8>, %b: tensor<?x?x?x?xi8>, %c: tensor<?xi32>, %d: tensor<1xi8>, %e: tensor<1xi8>) -> tensor<?x?x?x?xi32> {
  %r = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = i32, out_pad = array<i64: -1, 1, 1, -2>, stride = array<i64: 2, 2>} : (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x?x?x?xi32>
  return %r : tensor<?x?x?x?xi32>
}

// CALL: transposed_infinity [[[[inf], [2]]]], [[[[1]]]], [0.5]
// CHECK: transposed_infinity: [1x1x3x1] inf 0.5 2.5
func.func @transposed_infinity(%a: tensor<1x1x2x1xf16>, %b: tensor<1x1x1x1xf16>, %c: tensor<1xf16>) -> tensor<1x1x3x1xf16> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %r = tosa.transpose_conv2d %a, %b, %c, %z, %z {acc_type = f32, local_bound = true, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>} : (tensor<1x1x2x1xf16>, tensor<1x1x1x1xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x3x1xf16>
  return %r : tensor<1x1x3x1xf16>
}

// CALL: computed_shape [5, 6]
// CHECK: computed_shape: [2] 6 5
func.func @computed_shape(%a: tensor<2xi32>) -> tensor<2xi32> {
  %one = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %two = tosa.add_shape %one, %one : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %t = tosa.tile %a, %two : (tensor<2xi32>, !tosa.shape<1>) -> tensor<4xi32>
  %r = tosa.slice %t, %one, %two : (tensor<4xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// Each round of the outer loop adds its count to the sum, one by one.
// CALL: nested 3
// CHECK: nested: [] 6
func.func @nested(%n: tensor<i32>) -> tensor<i32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %one = "tosa.const"() <{values = dense<1> : tensor<i32>}> : () -> tensor<i32>
  %r:2 = tosa.while_loop (%i = %n, %sum = %zero) : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>) {
    %more = tosa.greater %i, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %more : tensor<i1>
  } do {
  ^bb0(%i: tensor<i32>, %sum: tensor<i32>):
    %inner:2 = tosa.while_loop (%j = %i, %part = %sum) : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>) {
      %more = tosa.greater %j, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
      tosa.yield %more : tensor<i1>
    } do {
    ^bb0(%j: tensor<i32>, %part: tensor<i32>):
      %less = tosa.sub %j, %one : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %added = tosa.add %part, %one : (tensor<i32>, tensor<i32>) -> tensor<i32>
      tosa.yield %less, %added : tensor<i32>, tensor<i32>
    }
    %next = tosa.sub %i, %one : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %next, %inner#1 : tensor<i32>, tensor<i32>
  }
  return %r#1 : tensor<i32>
}

// CALL: nested_branches 1, 0, 5, 6
// CHECK: nested_branches: [] 6
// CALL: nested_branches 0, 0, 5, 6
// CHECK: nested_branches: [] 5
func.func @nested_branches(%p: tensor<i1>, %q: tensor<i1>, %a: tensor<i32>, %b: tensor<i32>) -> tensor<i32> {
  %r = tosa.cond_if %p : tensor<i1> -> tensor<i32> {
    %inner = tosa.cond_if %q : tensor<i1> -> tensor<i32> {
      tosa.yield %a : tensor<i32>
    } else {
      tosa.yield %b : tensor<i32>
    }
    tosa.yield %inner : tensor<i32>
  } else {
    tosa.yield %a : tensor<i32>
  }
  return %r : tensor<i32>
}
