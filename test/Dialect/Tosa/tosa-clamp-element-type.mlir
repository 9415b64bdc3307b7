// RUN: harden-opt %s --split-input-file --verify-diagnostics
// RUN: harden-opt %s --split-input-file --verify-diagnostics --canonicalize --tosa-infer-shapes | FileCheck %s

// CHECK-COUNT-3: tosa.clamp {{.*}}max_val = 5 : i8, min_val = -5 : i8

func.func @per_axis(%arg0: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>> {
  %0 = tosa.clamp %arg0 {max_val = 5 : i8, min_val = -5 : i8} : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return %0 : tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
}

// -----

func.func @any(%arg0: tensor<2x!quant.any<i8:f32>>) -> tensor<2x!quant.any<i8:f32>> {
  %0 = tosa.clamp %arg0 {max_val = 5 : i8, min_val = -5 : i8} : (tensor<2x!quant.any<i8:f32>>) -> tensor<2x!quant.any<i8:f32>>
  return %0 : tensor<2x!quant.any<i8:f32>>
}

// -----

func.func @mxint8(%arg0: tensor<2x!tosa.mxint8>) -> tensor<2x!tosa.mxint8> {
  // expected-error @+1 {{cannot be verified with the element type '!tosa.mxint8' [tosa-clamp-element-type]}}
  %0 = tosa.clamp %arg0 {max_val = 5 : i8, min_val = -5 : i8} : (tensor<2x!tosa.mxint8>) -> tensor<2x!tosa.mxint8>
  return %0 : tensor<2x!tosa.mxint8>
}

// -----

func.func @per_tensor(%arg0: tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32, 0.5>> {
  %0 = tosa.clamp %arg0 {max_val = 5 : i8, min_val = -5 : i8} : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return %0 : tensor<2x!quant.uniform<i8:f32, 0.5>>
}

// -----

func.func @per_axis_bounds(%arg0: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>> {
  // expected-error @+1 {{expected min_val <= max_val}}
  %0 = tosa.clamp %arg0 {max_val = -5 : i8, min_val = 5 : i8} : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return %0 : tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
}

// -----

func.func @as_floats(%data: tensor<32x!tosa.mxint8>, %scale: tensor<1xf8E8M0FNU>) -> tensor<32xf32> {
  %0 = tosa.cast_from_block_scaled %data, %scale {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<32x!tosa.mxint8>, tensor<1xf8E8M0FNU>) -> tensor<32xf32>
  %1 = tosa.clamp %0 {max_val = 5.0 : f32, min_val = -5.0 : f32} : (tensor<32xf32>) -> tensor<32xf32>
  return %1 : tensor<32xf32>
}
