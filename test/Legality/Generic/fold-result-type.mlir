// RUN: harden-opt %s --split-input-file --verify-diagnostics --canonicalize --harden-remarks | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-canonicalize --harden-remarks | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --sccp --harden-remarks | FileCheck %s --check-prefix=CLEAN
// RUN: harden-opt %s --split-input-file --verify-diagnostics --fold-tensor-subset-ops --harden-remarks | FileCheck %s --check-prefix=CLEAN

// Only in MLIR 22: later releases have a fix.
// CLEAN-NOT: unrealized_conversion_cast

// CHECK-LABEL: @forwards_producer
// CHECK-COUNT-2: tosa.abs
func.func @forwards_producer(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.abs %x : (tensor<2xf32>) -> tensor<?xf32>
  // expected-remark @+1 {{would fold to a value of type 'tensor<?xf32>', but its result is 'tensor<2xf32>' [fold-result-type]}}
  %1 = tosa.abs %0 : (tensor<?xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// Only in MLIR 22: later releases have a fix.
// CHECK-LABEL: @forwards_operand
// CHECK: tosa.reverse %arg0
func.func @forwards_operand(%x: tensor<1x4xf32>) -> tensor<?x4xf32> {
  // expected-remark @+1 {{would fold to a value of type 'tensor<1x4xf32>', but its result is 'tensor<?x4xf32>' [fold-result-type]}}
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<1x4xf32>) -> tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}

// -----

// CHECK-LABEL: @dynamic_constant
// CHECK: tosa.intdiv
func.func @dynamic_constant() -> tensor<?xi32> {
  %a = "tosa.const"() <{values = dense<42> : tensor<3xi32>}> : () -> tensor<3xi32>
  %b = "tosa.const"() <{values = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
  // expected-remark @+1 {{would fold to a constant, but its result 'tensor<?xi32>' has no static shape [fold-result-type]}}
  %0 = tosa.intdiv %b, %a : (tensor<3xi32>, tensor<3xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

// CHECK-LABEL: @same_dynamic_type
// CHECK-NEXT: return %arg0
func.func @same_dynamic_type(%x: tensor<1x?xf32>) -> tensor<1x?xf32> {
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<1x?xf32>) -> tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}

// -----

// CHECK-LABEL: @quantized_constant
// CHECK-NOT: tosa.reverse
func.func @quantized_constant() -> tensor<2x!quant.uniform<i8:f32, 0.5>> {
  %a = "tosa.const"() <{values = dense<2> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  %0 = tosa.reverse %a {axis = 0 : i32} : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return %0 : tensor<2x!quant.uniform<i8:f32, 0.5>>
}
