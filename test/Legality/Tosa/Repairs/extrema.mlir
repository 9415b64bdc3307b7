// Maxima and minima of infinities and NaN, as the specification has them.

// RUN: harden-opt %s %{lower} | %{run}

// CALL: reduce_f32 [[-inf, -inf], [inf, inf], [nan, -inf], [nan, nan]]
// CHECK: reduce_f32: [4x1] -inf inf nan nan [4x1] -inf inf nan nan [4x1] -inf inf -inf nan [4x1] -inf inf -inf nan
func.func @reduce_f32(%a: tensor<4x2xf32>) -> (tensor<4x1xf32>, tensor<4x1xf32>, tensor<4x1xf32>, tensor<4x1xf32>) {
  %max = tosa.reduce_max %a {axis = 1 : i32} : (tensor<4x2xf32>) -> tensor<4x1xf32>
  %min = tosa.reduce_min %a {axis = 1 : i32} : (tensor<4x2xf32>) -> tensor<4x1xf32>
  %imax = tosa.reduce_max %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<4x2xf32>) -> tensor<4x1xf32>
  %imin = tosa.reduce_min %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<4x2xf32>) -> tensor<4x1xf32>
  return %max, %min, %imax, %imin : tensor<4x1xf32>, tensor<4x1xf32>, tensor<4x1xf32>, tensor<4x1xf32>
}

// CALL: reduce_bf16 [[-inf, -inf], [inf, inf], [nan, -inf], [nan, nan]]
// CHECK: reduce_bf16: [4x1] -inf inf nan nan [4x1] -inf inf nan nan [4x1] -inf inf -inf nan [4x1] -inf inf -inf nan
func.func @reduce_bf16(%a: tensor<4x2xbf16>) -> (tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>) {
  %max = tosa.reduce_max %a {axis = 1 : i32} : (tensor<4x2xbf16>) -> tensor<4x1xbf16>
  %min = tosa.reduce_min %a {axis = 1 : i32} : (tensor<4x2xbf16>) -> tensor<4x1xbf16>
  %imax = tosa.reduce_max %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<4x2xbf16>) -> tensor<4x1xbf16>
  %imin = tosa.reduce_min %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<4x2xbf16>) -> tensor<4x1xbf16>
  return %max, %min, %imax, %imin : tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>
}

// CALL: reduce_f8E5M2 [[-inf, -inf], [inf, inf], [nan, -inf], [nan, nan]]
// CHECK: reduce_f8E5M2: [4x1] -inf inf nan nan [4x1] -inf inf nan nan [4x1] -inf inf -inf nan [4x1] -inf inf -inf nan
func.func @reduce_f8E5M2(%a: tensor<4x2xf8E5M2>) -> (tensor<4x1xf8E5M2>, tensor<4x1xf8E5M2>, tensor<4x1xf8E5M2>, tensor<4x1xf8E5M2>) {
  %max = tosa.reduce_max %a {axis = 1 : i32} : (tensor<4x2xf8E5M2>) -> tensor<4x1xf8E5M2>
  %min = tosa.reduce_min %a {axis = 1 : i32} : (tensor<4x2xf8E5M2>) -> tensor<4x1xf8E5M2>
  %imax = tosa.reduce_max %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<4x2xf8E5M2>) -> tensor<4x1xf8E5M2>
  %imin = tosa.reduce_min %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<4x2xf8E5M2>) -> tensor<4x1xf8E5M2>
  return %max, %min, %imax, %imin : tensor<4x1xf8E5M2>, tensor<4x1xf8E5M2>, tensor<4x1xf8E5M2>, tensor<4x1xf8E5M2>
}

// CALL: argmax_f16 [[-inf, -65504, -inf], [nan, -inf, -inf], [nan, nan, nan], [1, nan, 2], [-inf, -inf, -inf]]
// CHECK: argmax_f16: [5] 1 0 0 1 0 [5] 1 1 0 2 0
func.func @argmax_f16(%a: tensor<?x3xf16>) -> (tensor<?xi32>, tensor<?xi32>) {
  %p = tosa.argmax %a {axis = 1 : i32} : (tensor<?x3xf16>) -> tensor<?xi32>
  %i = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<?x3xf16>) -> tensor<?xi32>
  return %p, %i : tensor<?xi32>, tensor<?xi32>
}

// CALL: argmax_f32 [[-inf, -3.4028234663852886e+38, -inf], [nan, -inf, -inf], [nan, nan, nan], [1, nan, 2], [-inf, -inf, -inf]]
// CHECK: argmax_f32: [5] 1 0 0 1 0 [5] 1 1 0 2 0
func.func @argmax_f32(%a: tensor<?x3xf32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %p = tosa.argmax %a {axis = 1 : i32} : (tensor<?x3xf32>) -> tensor<?xi32>
  %i = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<?x3xf32>) -> tensor<?xi32>
  return %p, %i : tensor<?xi32>, tensor<?xi32>
}

// CALL: argmax_without_infinity [nan, -448]
// CHECK: argmax_without_infinity: [] 1
func.func @argmax_without_infinity(%a: tensor<2xf8E4M3FN>) -> tensor<i32> {
  %r = tosa.argmax %a {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2xf8E4M3FN>) -> tensor<i32>
  return %r : tensor<i32>
}

// CALL: pool_f32 [[[[-inf], [-inf], [nan], [nan], [3]]]]
// CHECK: pool_f32: [1x1x5x1] -inf -inf nan nan nan [1x1x5x1] -inf -inf -inf nan 3
// CALL: pool_f32 [[[[nan], [1]]]]
// CHECK: pool_f32: [1x1x2x1] nan nan [1x1x2x1] nan 1
func.func @pool_f32(%a: tensor<1x1x?x1xf32>) -> (tensor<1x1x?x1xf32>, tensor<1x1x?x1xf32>) {
  %p = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x?x1xf32>) -> tensor<1x1x?x1xf32>
  %i = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>, nan_mode = IGNORE} : (tensor<1x1x?x1xf32>) -> tensor<1x1x?x1xf32>
  return %p, %i : tensor<1x1x?x1xf32>, tensor<1x1x?x1xf32>
}

// CALL: pool_f16 [[[[-inf], [-inf], [nan], [nan], [3]]]]
// CHECK: pool_f16: [1x1x5x1] -inf -inf nan nan nan [1x1x5x1] -inf -inf -inf nan 3
func.func @pool_f16(%a: tensor<1x1x?x1xf16>) -> (tensor<1x1x?x1xf16>, tensor<1x1x?x1xf16>) {
  %p = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x?x1xf16>) -> tensor<1x1x?x1xf16>
  %i = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>, nan_mode = IGNORE} : (tensor<1x1x?x1xf16>) -> tensor<1x1x?x1xf16>
  return %p, %i : tensor<1x1x?x1xf16>, tensor<1x1x?x1xf16>
}

// CALL: pool_bf16 [[[[-inf], [-inf], [nan], [nan], [3]]]]
// CHECK: pool_bf16: [1x1x5x1] -inf -inf nan nan nan [1x1x5x1] -inf -inf -inf nan 3
func.func @pool_bf16(%a: tensor<1x1x?x1xbf16>) -> (tensor<1x1x?x1xbf16>, tensor<1x1x?x1xbf16>) {
  %p = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x?x1xbf16>) -> tensor<1x1x?x1xbf16>
  %i = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>, nan_mode = IGNORE} : (tensor<1x1x?x1xbf16>) -> tensor<1x1x?x1xbf16>
  return %p, %i : tensor<1x1x?x1xbf16>, tensor<1x1x?x1xbf16>
}
