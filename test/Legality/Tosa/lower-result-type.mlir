// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

func.func @argmax(%arg0: tensor<2x3xf32>) -> tensor<?xi32> {
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<?xi32>', but is built as 'tensor<2xi32>' [lower-result-type]}}
  %0 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

func.func @reduce_sum(%arg0: tensor<2x3xf32>) -> tensor<?x1xf32> {
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<?x1xf32>', but is built as 'tensor<2x1xf32>' [lower-result-type]}}
  %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<?x1xf32>
  return %0 : tensor<?x1xf32>
}

// -----

func.func @reduce_max_axis(%arg0: tensor<2x3xf32>) -> tensor<2x?xf32> {
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<2x?xf32>', but is built as 'tensor<2x1xf32>' [lower-result-type]}}
  %0 = tosa.reduce_max %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}

// -----

func.func @reverse(%arg0: tensor<?xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<4xf32>', but is built as 'tensor<?xf32>' [lower-result-type]}}
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<?xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @gather(%arg0: tensor<2x4x3xf32>, %arg1: tensor<2x5xi32>) -> tensor<?x?x?xf32> {
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<?x?x?xf32>', but is built as 'tensor<2x5x3xf32>' [lower-result-type]}}
  %0 = tosa.gather %arg0, %arg1 : (tensor<2x4x3xf32>, tensor<2x5xi32>) -> tensor<?x?x?xf32>
  return %0 : tensor<?x?x?xf32>
}

// -----

func.func @gather_other_dimension(%arg0: tensor<?x4x3xf32>, %arg1: tensor<2x5xi32>) -> tensor<2x?x3xf32> {
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<2x?x3xf32>', but is built as 'tensor<?x5x3xf32>' [lower-result-type]}}
  %0 = tosa.gather %arg0, %arg1 : (tensor<?x4x3xf32>, tensor<2x5xi32>) -> tensor<2x?x3xf32>
  return %0 : tensor<2x?x3xf32>
}

// -----

func.func @table(%arg0: tensor<4xi8>, %arg1: tensor<256xi8>) -> tensor<?xi8> {
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<?xi8>', but is built as 'tensor<4xi8>' [lower-result-type]}}
  %0 = tosa.table %arg0, %arg1 : (tensor<4xi8>, tensor<256xi8>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}

// -----

func.func @rfft2d(%arg0: tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x?xf32>) {
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<1x2x?xf32>', but is built as 'tensor<1x2x3xf32>' [lower-result-type]}}
  %output_real, %output_imag = tosa.rfft2d %arg0 : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x?xf32>)
  return %output_real, %output_imag : tensor<1x2x3xf32>, tensor<1x2x?xf32>
}

// -----

func.func @fft2d(%arg0: tensor<?x2x4xf32>, %arg1: tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>) {
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<1x2x4xf32>', but is built as 'tensor<?x2x4xf32>' [lower-result-type]}}
  %output_real, %output_imag = tosa.fft2d %arg0, %arg1 {inverse = false} : (tensor<?x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  return %output_real, %output_imag : tensor<1x2x4xf32>, tensor<1x2x4xf32>
}

// -----

func.func @resize(%arg0: tensor<?x2x2x3xf32>) -> tensor<2x3x3x3xf32> {
  %0 = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<2x3x3x3xf32>', but is built as 'tensor<?x3x3x3xf32>' [lower-result-type]}}
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<?x2x2x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3x3x3xf32>
  return %3 : tensor<2x3x3x3xf32>
}

// -----

func.func @resize_of_a_pixel(%arg0: tensor<2x1x1x3xf32>) -> tensor<2x1x1x?xf32> {
  %0 = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<2x1x1x?xf32>', but is built as 'tensor<2x1x1x3xf32>' [lower-result-type]}}
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<2x1x1x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x1x1x?xf32>
  return %3 : tensor<2x1x1x?xf32>
}

// -----

func.func @avg_pool2d(%arg0: tensor<?x4x4x3xf32>) -> tensor<2x3x3x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{tosa-to-linalg-named: the result is declared as 'tensor<2x3x3x3xf32>', but is built as 'tensor<?x3x3x3xf32>' [lower-result-type]}}
  %2 = tosa.avg_pool2d %arg0, %0, %1 {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x4x4x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x3x3xf32>
  return %2 : tensor<2x3x3x3xf32>
}

// -----

func.func @encoded_matmul(%arg0: tensor<1x2x3xf32>, %arg1: tensor<1x3x4xf32>) -> tensor<1x2x4xf32, "e"> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{tosa-to-linalg-named: the result is declared as 'tensor<1x2x4xf32, "e">', but is built as 'tensor<1x2x4xf32>' [lower-result-type]}}
  %2 = tosa.matmul %arg0, %arg1, %0, %1 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32, "e">
  return %2 : tensor<1x2x4xf32, "e">
}

// -----

func.func @encoded_rescale(%arg0: tensor<2x3xi8>) -> tensor<2x3xi8, "e"> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{tosa-to-linalg: the result is declared as 'tensor<2x3xi8, "e">', but is built as 'tensor<2x3xi8>' [lower-result-type]}}
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8, "e">
  return %4 : tensor<2x3xi8, "e">
}

// -----

func.func @slice(%arg0: tensor<6xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{tosa-to-tensor: the result is declared as 'tensor<?xf32>', but is built as 'tensor<2xf32>' [lower-result-type]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<6xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

func.func @slice_to_the_end(%arg0: tensor<6xf32>) -> tensor<5xf32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{tosa-to-tensor: the result is declared as 'tensor<5xf32>', but is built as 'tensor<?xf32>' [lower-result-type]}}
  %2 = tosa.slice %arg0, %0, %1 : (tensor<6xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<5xf32>
  return %2 : tensor<5xf32>
}

// -----

func.func @apply_scale(%arg0: tensor<?xi32>, %arg1: tensor<4xi32>, %arg2: tensor<4xi8>) -> tensor<4xi32> {
  // expected-error @+1 {{tosa-to-arith: an operand has type 'tensor<?xi32>', but is used as 'tensor<4xi32>' [lower-result-type]}}
  %0 = tosa.apply_scale %arg0, %arg1, %arg2 {rounding_mode = SINGLE_ROUND} : (tensor<?xi32>, tensor<4xi32>, tensor<4xi8>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

// CHECK-LABEL: @add(
// CHECK-NOT: tosa.add
func.func @add(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tosa.add %arg0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// CHECK-LABEL: @reduce_dynamic_axis(
// CHECK-NOT: tosa.reduce_sum
func.func @reduce_dynamic_axis(%arg0: tensor<2x?xf32>) -> tensor<2x1xf32> {
  %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<2x?xf32>) -> tensor<2x1xf32>
  return %0 : tensor<2x1xf32>
}

// -----

// CHECK-LABEL: @reduce_moved_dynamic_size(
// CHECK-NOT: tosa.reduce_sum
func.func @reduce_moved_dynamic_size(%arg0: tensor<?x3xf32>) -> tensor<2x?xf32> {
  %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<?x3xf32>) -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}

// -----

// CHECK-LABEL: @dynamic_gather(
// CHECK-NOT: tosa.gather
func.func @dynamic_gather(%arg0: tensor<?x?x3xf32>, %arg1: tensor<2x?xi32>) -> tensor<?x?x3xf32> {
  %0 = tosa.gather %arg0, %arg1 : (tensor<?x?x3xf32>, tensor<2x?xi32>) -> tensor<?x?x3xf32>
  return %0 : tensor<?x?x3xf32>
}

// -----

// CHECK-LABEL: @resize_batch(
// CHECK-NOT: tosa.resize
func.func @resize_batch(%arg0: tensor<2x2x2x3xf32>) -> tensor<?x3x3x3xf32> {
  %0 = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<2x2x2x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x3x3x3xf32>
  return %3 : tensor<?x3x3x3xf32>
}

// -----

// CHECK-LABEL: @matmul(
// CHECK-NOT: tosa.matmul
func.func @matmul(%arg0: tensor<1x2x3xf32>, %arg1: tensor<1x3x4xf32>) -> tensor<?x?x?xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %arg0, %arg1, %0, %1 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?xf32>
  return %2 : tensor<?x?x?xf32>
}

// -----

// CHECK-LABEL: @dynamic_slice(
// CHECK-NOT: tosa.slice
func.func @dynamic_slice(%arg0: tensor<6xf32>) -> tensor<?xf32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<6xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

func.func @rfft_of_cast(%x: tensor<2x4x8xf32>) -> tensor<?x?x?xf32> {
  %c = tensor.cast %x : tensor<2x4x8xf32> to tensor<?x?x?xf32>
  // expected-error @+1 {{is built as 'tensor<?x?x5xf32>' [lower-result-type]}}
  %r, %i = tosa.rfft2d %c : (tensor<?x?x?xf32>) -> (tensor<?x?x?xf32>, tensor<?x?x?xf32>)
  return %r : tensor<?x?x?xf32>
}

// -----

// CHECK-LABEL: @rfft_of_cast(
// CHECK: linalg.generic
func.func @rfft_of_cast(%x: tensor<2x4x8xf32>) -> tensor<?x?x5xf32> {
  %c = tensor.cast %x : tensor<2x4x8xf32> to tensor<?x?x?xf32>
  %r, %i = tosa.rfft2d %c : (tensor<?x?x?xf32>) -> (tensor<?x?x5xf32>, tensor<?x?x5xf32>)
  return %r : tensor<?x?x5xf32>
}
