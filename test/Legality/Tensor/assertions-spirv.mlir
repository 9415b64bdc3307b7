// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-tensor-to-spirv | FileCheck %s
// REQUIRES: asserts

func.func @signed(%i: index) -> si8 {
  // expected-error @+1 {{elements of type 'si8' would be read as signless [lower-spirv-unsigned-constant]}}
  %x = arith.constant dense<[1, -2]> : tensor<2xsi8>
  %r = tensor.extract %x[%i] : tensor<2xsi8>
  return %r : si8
}

// -----

// CHECK: spirv.Constant dense<[1, -2]> : tensor<2xi32>
func.func @signless(%i: index) -> i8 {
  %x = arith.constant dense<[1, -2]> : tensor<2xi8>
  %r = tensor.extract %x[%i] : tensor<2xi8>
  return %r : i8
}
