// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --convert-tensor-to-spirv | FileCheck %s
// RUN: not harden-opt %s --split-input-file --convert-tensor-to-spirv 2>/dev/null | FileCheck %s --check-prefix=REPAIR

// REPAIR-LABEL: func @sparse(
// REPAIR: spirv.Constant dense<[1, 0]>
func.func @sparse(%i: index) -> i32 {
  // expected-error @+1 {{value of type 'tensor<2xi32>' is not dense [lower-constant-storage]}}
  %x = arith.constant sparse<[[0]], [1]> : tensor<2xi32>
  %r = tensor.extract %x[%i] : tensor<2xi32>
  return %r : i32
}

// -----

func.func @missing_blob(%i: index) -> f16 {
  // expected-error @+1 {{resource 'elided' does not hold the elements of 'tensor<2xf16>' [lower-constant-storage]}}
  %x = arith.constant dense_resource<elided> : tensor<2xf16>
  %r = tensor.extract %x[%i] : tensor<2xf16>
  return %r : f16
}

// -----

// REPAIR-LABEL: func @one_element(
// REPAIR: spirv.Constant 1 : i32
func.func @one_element(%i: index) -> i32 {
  // expected-error @+1 {{value of type 'tensor<1xi32>' is not dense [lower-constant-storage]}}
  %x = arith.constant dense_resource<one> : tensor<1xi32>
  %r = tensor.extract %x[%i] : tensor<1xi32>
  return %r : i32
}
{-# dialect_resources: {builtin: {one: "0x0400000001000000"}} #-}

// -----

// CHECK-LABEL: func @resource(
func.func @resource(%i: index) -> i32 {
  // CHECK: spirv.Constant dense<[1, 2]>
  %x = arith.constant dense_resource<two> : tensor<2xi32>
  %r = tensor.extract %x[%i] : tensor<2xi32>
  return %r : i32
}
{-# dialect_resources: {builtin: {two: "0x040000000100000002000000"}} #-}

// -----

// CHECK-LABEL: func @not_converted(
func.func @not_converted(%i: index) -> f64 {
  // CHECK: arith.constant sparse
  %x = arith.constant sparse<[[0]], [1.0]> : tensor<2xf64>
  %r = tensor.extract %x[%i] : tensor<2xf64>
  return %r : f64
}

// -----

// Only without assertions, which cannot count the elements.
// Stock's count of the elements wraps to 1.
func.func @wrapped_count() {
  // expected-error @+1 {{is not dense [lower-constant-storage]}}
  %x = arith.constant dense_resource<none> : tensor<9223372036854775807x9223372036854775807xi32>
  return
}
