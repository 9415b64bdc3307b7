// Where MLIR has assertions, the pass aborts on a constant that is not bytes.
// RUN: harden-opt %s --tosa-convert-integer-type-to-signless --canonicalize | FileCheck %s
// The probes must leave on what prevents that.
// RUN: env -u MLIR_HARDEN_PROBE_RESULT harden-opt %s --tosa-convert-integer-type-to-signless --canonicalize | FileCheck %s

// CHECK: dense<-1> : tensor<2xi32>
func.func @splat() -> tensor<2xui32> {
  %0 = "tosa.const"() <{values = dense<4294967295> : tensor<2xui32>}> : () -> tensor<2xui32>
  return %0 : tensor<2xui32>
}

// CHECK: dense<[-1, 7]> : tensor<2xi32>
// CHECK-NEXT: return
func.func @words() -> tensor<2xui32> {
  %0 = "tosa.const"() <{values = dense<[4294967295, 7]> : tensor<2xui32>}> : () -> tensor<2xui32>
  return %0 : tensor<2xui32>
}
