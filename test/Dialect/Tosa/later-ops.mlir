// The rules of 22's ops hold for their like in later releases.
// REQUIRES: later-tosa-ops
// RUN: harden-opt %s --harden-rules=tosa-index-range --split-input-file --verify-diagnostics

func.func @max_pool(%x: tensor<1x8x8x3xf32>) {
  %kernel0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %kernel = tosa.max_shape %kernel0, %kernel0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %stride0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %stride = tosa.max_shape %stride0, %stride0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %pad0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %pad = tosa.max_shape %pad0, %pad0 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  %0 = tosa.max_pool2d_adaptive %x, %kernel, %stride, %pad : (tensor<1x8x8x3xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @other_channels(%x: tensor<1x8x8x3xf32>) {
  %kernel = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %stride = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @+1 {{dimension 3 of output has size 5, but dimension 3 of input has size 3 [tosa-shared-dimension]}}
  %0 = tosa.max_pool2d_adaptive %x, %kernel, %stride, %pad : (tensor<1x8x8x3xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x4x5xf32>
  return
}

// -----

func.func @computed_size(%x: tensor<1x8x8x3xf32>) {
  %kernel0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %kernel = tosa.max_shape %kernel0, %kernel0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %stride0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %stride = tosa.max_shape %stride0, %stride0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %pad0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %pad = tosa.max_shape %pad0, %pad0 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  // expected-error @+1 {{result dimension 1 has size 3, but the operands give 4 [tosa-output-size]}}
  %0 = tosa.max_pool2d_adaptive %x, %kernel, %stride, %pad : (tensor<1x8x8x3xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x3x4x3xf32>
  return
}

// -----

func.func @inexact_stride(%x: tensor<1x8x8x3xf32>) {
  %kernel0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %kernel = tosa.max_shape %kernel0, %kernel0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %stride0 = tosa.const_shape {values = dense<[4, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %stride = tosa.max_shape %stride0, %stride0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %pad0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %pad = tosa.max_shape %pad0, %pad0 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  // expected-error @+1 {{has to cover a distance of 6 along dimension 1 in steps of 4 [tosa-exact-stride]}}
  %0 = tosa.max_pool2d_adaptive %x, %kernel, %stride, %pad : (tensor<1x8x8x3xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x?x?x3xf32>
  return
}

// -----

func.func @large_kernel(%x: tensor<1x8x8x3xf32>) {
  %kernel = tosa.const_shape {values = dense<[10, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %stride = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @+1 {{size of result dimension 1 comes out as 0, which is not positive [tosa-output-size-range]}}
  %0 = tosa.max_pool2d_adaptive %x, %kernel, %stride, %pad : (tensor<1x8x8x3xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x?x?x3xf32>
  return
}

// -----

func.func @computed_zero_stride(%x: tensor<1x8x8x3xf32>) {
  %kernel0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %kernel = tosa.max_shape %kernel0, %kernel0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %stride0 = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %stride = tosa.max_shape %stride0, %stride0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %pad0 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %pad = tosa.max_shape %pad0, %pad0 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  // expected-error @+1 {{stride[0] is 0, but must be at least 1 [tosa-shape-operand-range]}}
  %0 = tosa.max_pool2d_adaptive %x, %kernel, %stride, %pad : (tensor<1x8x8x3xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x?x?x3xf32>
  return
}

// -----

func.func @computed_wide_pad(%x: tensor<1x8x8x3xf32>) {
  %kernel0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %kernel = tosa.max_shape %kernel0, %kernel0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %stride0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %stride = tosa.max_shape %stride0, %stride0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %pad0 = tosa.const_shape {values = dense<[0, 0, 2, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %pad = tosa.max_shape %pad0, %pad0 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  // expected-error @+1 {{pad[2] is 2, but must be less than kernel[1], which is 2 [tosa-shape-operand-range]}}
  %0 = tosa.max_pool2d_adaptive %x, %kernel, %stride, %pad : (tensor<1x8x8x3xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x?x?x3xf32>
  return
}

// -----

func.func @computed_pad(%x: tensor<1x8x8x3xf32>) {
  %kernel0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %kernel = tosa.max_shape %kernel0, %kernel0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %stride0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %stride = tosa.max_shape %stride0, %stride0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %pad0 = tosa.const_shape {values = dense<[0, 0, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %pad = tosa.max_shape %pad0, %pad0 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  %0 = tosa.max_pool2d_adaptive %x, %kernel, %stride, %pad : (tensor<1x8x8x3xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x5x3xf32>
  return
}

// -----

func.func @average_pool(%x: tensor<1x8x8x3xf32>, %out_zp: tensor<1xf32>) {
  %zp = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %two = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.avg_pool2d_adaptive %x, %zp, %out_zp, %two, %two, %pad {acc_type = f32} : (tensor<1x8x8x3xf32>, tensor<1xf32>, tensor<1xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @other_type(%x: tensor<1x8x8x3xf32>, %out_zp: tensor<1xf16>) {
  %zp = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %two = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @+1 {{the input has the element type 'f32', but output has 'f16' [tosa-same-element-type]}}
  %0 = tosa.avg_pool2d_adaptive %x, %zp, %out_zp, %two, %two, %pad {acc_type = f32} : (tensor<1x8x8x3xf32>, tensor<1xf32>, tensor<1xf16>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x4x3xf16>
  return
}

// -----

func.func @elided_zero_point(%x: tensor<1x8x8x3xf32>, %out_zp: tensor<1xf32>) {
  %zp = "tosa.const"() {values = dense_resource<__elided__> : tensor<1xf32>} : () -> tensor<1xf32>
  %two = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @+1 {{input_zp is a constant whose value cannot be read [tosa-inline-scalar]}}
  %0 = tosa.avg_pool2d_adaptive %x, %zp, %out_zp, %two, %two, %pad {acc_type = f32} : (tensor<1x8x8x3xf32>, tensor<1xf32>, tensor<1xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @convolution(%x: tensor<1x4x4x32xf4E2M1FN>, %xs: tensor<1x4x4x1xf8E8M0FNU>, %w: tensor<8x2x2x32xf4E2M1FN>, %ws: tensor<8x2x2x1xf8E8M0FNU>, %bias: tensor<8xf32>) {
  %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %stride = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %dilation0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %dilation = tosa.max_shape %dilation0, %dilation0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %0 = tosa.conv2d_block_scaled %x, %xs, %w, %ws, %bias, %pad, %stride, %dilation {block_size = BLOCK_SIZE_32} : (tensor<1x4x4x32xf4E2M1FN>, tensor<1x4x4x1xf8E8M0FNU>, tensor<8x2x2x32xf4E2M1FN>, tensor<8x2x2x1xf8E8M0FNU>, tensor<8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x8xf32>
  return
}

// -----

func.func @other_batch(%x: tensor<1x4x4x32xf4E2M1FN>, %xs: tensor<1x4x4x1xf8E8M0FNU>, %w: tensor<8x2x2x32xf4E2M1FN>, %ws: tensor<8x2x2x1xf8E8M0FNU>, %bias: tensor<8xf32>) {
  %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %stride = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %dilation = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{dimension 0 of output has size 2, but dimension 0 of input_data has size 1 [tosa-shared-dimension]}}
  %0 = tosa.conv2d_block_scaled %x, %xs, %w, %ws, %bias, %pad, %stride, %dilation {block_size = BLOCK_SIZE_32} : (tensor<1x4x4x32xf4E2M1FN>, tensor<1x4x4x1xf8E8M0FNU>, tensor<8x2x2x32xf4E2M1FN>, tensor<8x2x2x1xf8E8M0FNU>, tensor<8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3x3x8xf32>
  return
}

// -----

func.func @computed_dilation(%x: tensor<1x4x4x32xf4E2M1FN>, %xs: tensor<1x4x4x1xf8E8M0FNU>, %w: tensor<8x2x2x32xf4E2M1FN>, %ws: tensor<8x2x2x1xf8E8M0FNU>, %bias: tensor<8xf32>) {
  %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %stride = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %dilation0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %dilation = tosa.max_shape %dilation0, %dilation0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  // expected-error @+1 {{result dimension 1 has size 3, but the operands give 2 [tosa-output-size]}}
  %0 = tosa.conv2d_block_scaled %x, %xs, %w, %ws, %bias, %pad, %stride, %dilation {block_size = BLOCK_SIZE_32} : (tensor<1x4x4x32xf4E2M1FN>, tensor<1x4x4x1xf8E8M0FNU>, tensor<8x2x2x32xf4E2M1FN>, tensor<8x2x2x1xf8E8M0FNU>, tensor<8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x8xf32>
  return
}

// -----

func.func @short_bias(%x: tensor<1x4x4x32xf4E2M1FN>, %xs: tensor<1x4x4x1xf8E8M0FNU>, %w: tensor<8x2x2x32xf4E2M1FN>, %ws: tensor<8x2x2x1xf8E8M0FNU>, %bias: tensor<4xf32>) {
  %pad = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %stride = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %dilation = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{bias has 4 elements, but the number of output channels is 8 [tosa-bias-length]}}
  %0 = tosa.conv2d_block_scaled %x, %xs, %w, %ws, %bias, %pad, %stride, %dilation {block_size = BLOCK_SIZE_32} : (tensor<1x4x4x32xf4E2M1FN>, tensor<1x4x4x1xf8E8M0FNU>, tensor<8x2x2x32xf4E2M1FN>, tensor<8x2x2x1xf8E8M0FNU>, tensor<4xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x?xf32>
  return
}

// -----

func.func @reshape(%x: tensor<2x32xf4E2M1FN>, %scale: tensor<2x1xf8E8M0FNU>) {
  %shape0 = tosa.const_shape {values = dense<[64]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape = tosa.max_shape %shape0, %shape0 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %0:2 = tosa.reshape_block_scaled %x, %scale, %shape {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x32xf4E2M1FN>, tensor<2x1xf8E8M0FNU>, !tosa.shape<1>) -> (tensor<64xf4E2M1FN>, tensor<2xf8E8M0FNU>)
  return
}

// -----

func.func @computed_count(%x: tensor<2x32xf4E2M1FN>, %scale: tensor<2x1xf8E8M0FNU>) {
  %shape0 = tosa.const_shape {values = dense<[96]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape = tosa.max_shape %shape0, %shape0 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  // expected-error @+1 {{cannot reshape 64 elements into 96 [tosa-reshape-element-count]}}
  %0:2 = tosa.reshape_block_scaled %x, %scale, %shape {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x32xf4E2M1FN>, tensor<2x1xf8E8M0FNU>, !tosa.shape<1>) -> (tensor<96xf4E2M1FN>, tensor<3xf8E8M0FNU>)
  return
}

// -----

func.func @computed_scales(%x: tensor<2x32xf4E2M1FN>, %scale: tensor<2x1xf8E8M0FNU>) {
  %shape0 = tosa.const_shape {values = dense<[64]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape = tosa.max_shape %shape0, %shape0 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  // expected-error @+1 {{does not have one element for each block}}
  %0:2 = tosa.reshape_block_scaled %x, %scale, %shape {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x32xf4E2M1FN>, tensor<2x1xf8E8M0FNU>, !tosa.shape<1>) -> (tensor<64xf4E2M1FN>, tensor<4xf8E8M0FNU>)
  return
}

// -----

func.func @blocks_without_scales(%x: tensor<*xf4E2M1FN>) {
  %shape = tosa.const_shape {values = dense<[64]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{block_size is 32, but there are no scales}}
  %0:1 = tosa.reshape_block_scaled %x, %shape {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<*xf4E2M1FN>, !tosa.shape<1>) -> (tensor<64xf4E2M1FN>)
  return
}

// -----

func.func @open_size(%x: tensor<?xf4E2M1FN>) {
  %shape = tosa.const_shape {values = dense<[-1, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{new_value_shape[0] is -1, but must be at least 0 [tosa-verified-size]}}
  %0:1 = tosa.reshape_block_scaled %x, %shape {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<?xf4E2M1FN>, !tosa.shape<2>) -> (tensor<?x32xf4E2M1FN>)
  return
}

// -----

func.func @no_last_size(%x: tensor<*xf4E2M1FN>, %scale: tensor<*xf8E8M0FNU>) {
  %shape = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  // expected-error @+1 {{new_value_shape has no last size from which that of the scales would follow [tosa-verified-size]}}
  %0:2 = tosa.reshape_block_scaled %x, %scale, %shape {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<*xf4E2M1FN>, tensor<*xf8E8M0FNU>, !tosa.shape<0>) -> (tensor<*xf4E2M1FN>, tensor<*xf8E8M0FNU>)
  return
}

// -----

func.func @rows(%x: tensor<1x4x3xf32>) {
  %indices = "tosa.const"() {values = dense<[[0, 2]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %count = "tosa.const"() {values = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = tosa.row_gather_block_scaled %x, %indices, %count {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<1x4x3xf32>, tensor<1x2xi32>, tensor<1xi32>) -> tensor<1x?x3xf32>
  return
}

// -----

func.func @past_the_last_row(%x: tensor<1x4x3xf32>) {
  %indices = "tosa.const"() {values = dense<[[0, 2]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %count = "tosa.const"() {values = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-warning @+1 {{indices holds 2, which is out of bounds [0, 1] [tosa-index-range]}}
  %0 = tosa.row_gather_block_scaled %x, %indices, %count {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<1x4x3xf32>, tensor<1x2xi32>, tensor<1xi32>) -> tensor<1x?x3xf32>
  return
}

// -----

func.func @elided_count(%x: tensor<1x4x3xf32>) {
  %indices = "tosa.const"() {values = dense<[[0, 2]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %count = "tosa.const"() {values = dense_resource<__elided__> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @+1 {{row_count is a constant whose value cannot be read [tosa-inline-scalar]}}
  %0 = tosa.row_gather_block_scaled %x, %indices, %count {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<1x4x3xf32>, tensor<1x2xi32>, tensor<1xi32>) -> tensor<1x?x3xf32>
  return
}

// -----

func.func @too_many_rows(%x: tensor<1x4x3xf32>) {
  %indices = "tosa.const"() {values = dense<0> : tensor<1x4611686018427387904xi32>} : () -> tensor<1x4611686018427387904xi32>
  %count = "tosa.const"() {values = dense<4> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @+1 {{size of result dimension 1 overflows 64 bits [tosa-verified-size]}}
  %0 = tosa.row_gather_block_scaled %x, %indices, %count {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<1x4x3xf32>, tensor<1x4611686018427387904xi32>, tensor<1xi32>) -> tensor<1x?x3xf32>
  return
}
