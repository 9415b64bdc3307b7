// The number of elements wraps to 1, so the folder takes the resource for a splat.
// RUN: harden-opt %s --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// UNSUPPORTED: asserts

!bits = tensor<9223372036854775807x9223372036854775807xi1>
!floats = tensor<9223372036854775807x9223372036854775807xf32>
// CHECK: tosa.cast
func.func @huge() -> !floats {
  %0 = "tosa.const"() <{values = dense_resource<absent> : !bits}> : () -> !bits
  // expected-remark @+1 {{which is not stored inline [fold-tosa-constant-storage]}}
  %1 = tosa.cast %0 : (!bits) -> !floats
  return %1 : !floats
}
