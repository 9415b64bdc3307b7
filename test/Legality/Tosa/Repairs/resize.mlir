// Integer bilinear results are scaled by both numerators.

// RUN: harden-opt %s %{lower} | %{run}

// CALL: half_pixel [[[[0], [8]], [[-128], [127]]]]
// CHECK: half_pixel: [1x4x4x1] 0 32 96 128 -512 -233 325 604 -1536 -763 783 1556 -2048 -1028 1012 2032
func.func @half_pixel(%a: tensor<?x2x2x1xi8>) -> tensor<?x4x4x1xi32> {
  %scale = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %scale, %offset, %border {mode = BILINEAR} : (tensor<?x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x4x4x1xi32>
  return %r : tensor<?x4x4x1xi32>
}

// CALL: half_pixel_i16 [[[[0], [8]], [[-32768], [32767]]]]
// CHECK: half_pixel_i16: [1x4x4x1] 0 32 96 128 -131072 -65513 65605 131164 -393216 -196603 196623 393236 -524288 -262148 262132 524272
func.func @half_pixel_i16(%a: tensor<1x2x2x1xi16>) -> tensor<1x4x4x1xi48> {
  %scale = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x2x2x1xi16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xi48>
  return %r : tensor<1x4x4x1xi48>
}

// CALL: row [[[[0], [8]]]]
// CHECK: row: [1x2x4x1] 0 32 96 128 0 32 96 128
func.func @row(%a: tensor<1x1x2x1xi8>) -> tensor<1x2x4x1xi32> {
  %scale = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x4x1xi32>
  return %r : tensor<1x2x4x1xi32>
}

// CALL: pixel [[[[-32768]]]]
// CHECK: pixel: [1x2x2x1] -524288 -524288 -524288 -524288
func.func @pixel(%a: tensor<1x1x1x1xi16>) -> tensor<1x2x2x1xi48> {
  %scale = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x1x1x1xi16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x1xi48>
  return %r : tensor<1x2x2x1xi48>
}

// CALL: unsigned [[[[0], [8]], [[128], [255]]]]
// CHECK: unsigned: [1x4x4x1] 0 32 96 128 512 663 965 1116 1536 1925 2703 3092 2048 2556 3572 4080
func.func @unsigned(%a: tensor<1x2x2x1xui8>) -> tensor<1x4x4x1xi32> {
  %scale = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x2x2x1xui8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xi32>
  return %r : tensor<1x4x4x1xi32>
}

// CALL: unsigned_nearest [[[[1], [200]]]]
// CHECK: unsigned_nearest: [1x1x4x1] 1 1 200 200
func.func @unsigned_nearest(%a: tensor<1x1x2x1xui8>) -> tensor<1x1x4x1xui8> {
  %scale = tosa.const_shape {values = dense<[1, 1, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %scale, %offset, %border {mode = NEAREST_NEIGHBOR} : (tensor<1x1x2x1xui8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x4x1xui8>
  return %r : tensor<1x1x4x1xui8>
}

// CALL: beyond_32_bits [[[[2], [4]]]]
// CHECK: beyond_32_bits: [1x1x3x1] 2 3 4
func.func @beyond_32_bits(%a: tensor<1x1x2x1xf32>) -> tensor<1x1x3x1xf32> {
  %scale = tosa.const_shape {values = dense<[1, 1, 8589934592, 4294967296]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x1x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x3x1xf32>
  return %r : tensor<1x1x3x1xf32>
}

// CALL: beyond_f16 [[[[2], [4]]]]
// CHECK: beyond_f16: [1x1x3x1] 2 3 4
func.func @beyond_f16(%a: tensor<1x1x2x1xf16>) -> tensor<1x1x3x1xf16> {
  %scale = tosa.const_shape {values = dense<[1, 1, 262144, 131072]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x1x2x1xf16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x3x1xf16>
  return %r : tensor<1x1x3x1xf16>
}
