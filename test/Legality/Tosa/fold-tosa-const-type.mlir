// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --tosa-arith-const-to-tosa-const | FileCheck %s

// CHECK-LABEL: @two_bits
// CHECK: arith.constant
func.func @two_bits() -> tensor<2x!quant.uniform<i2:f32, 0.5>> {
  // expected-remark @+1 {{which tosa.const cannot have [fold-tosa-const-type]}}
  %r = arith.constant dense_resource<blob> : tensor<2x!quant.uniform<i2:f32, 0.5>>
  return %r : tensor<2x!quant.uniform<i2:f32, 0.5>>
}

// -----

// CHECK-LABEL: @no_storage
// CHECK: arith.constant
func.func @no_storage() -> tensor<2x!quant.calibrated<f32<-0.5:0.5>>> {
  // expected-remark @+1 {{which tosa.const cannot have [fold-tosa-const-type]}}
  %r = arith.constant dense_resource<blob> : tensor<2x!quant.calibrated<f32<-0.5:0.5>>>
  return %r : tensor<2x!quant.calibrated<f32<-0.5:0.5>>>
}

// -----

// CHECK-LABEL: @eight_bits
// CHECK: tosa.const
func.func @eight_bits() -> tensor<2x!quant.uniform<i8:f32, 0.5:3>> {
  %r = arith.constant dense_resource<blob> : tensor<2x!quant.uniform<i8:f32, 0.5:3>>
  return %r : tensor<2x!quant.uniform<i8:f32, 0.5:3>>
}

// -----

// CHECK-LABEL: @folded_slice
// CHECK: arith.constant {{.*}} : tensor<0xf32>
func.func @folded_slice() -> tensor<0xf32> {
  %c = arith.constant dense<1.0> : tensor<4xf32>
  // expected-remark @+1 {{has the type 'tensor<0xf32>', which tosa.const cannot have [fold-tosa-const-type]}}
  %r = tensor.extract_slice %c[0] [0] [1] : tensor<4xf32> to tensor<0xf32>
  return %r : tensor<0xf32>
}
