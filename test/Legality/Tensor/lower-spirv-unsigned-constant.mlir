// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-tensor-to-spirv | FileCheck %s

func.func @top_bit(%i: index) -> ui8 {
  // expected-error @+1 {{element 200 of type 'ui8' would be sign-extended [lower-spirv-unsigned-constant]}}
  %x = arith.constant dense<[1, 200]> : tensor<2xui8>
  %r = tensor.extract %x[%i] : tensor<2xui8>
  return %r : ui8
}

// -----

// Only without assertions, which abort on this.
// CHECK-LABEL: func @small(
func.func @small(%i: index) -> ui8 {
  // CHECK: spirv.Constant dense<[1, 127]> : tensor<2xui32>
  %x = arith.constant dense<[1, 127]> : tensor<2xui8>
  %r = tensor.extract %x[%i] : tensor<2xui8>
  return %r : ui8
}

// -----

// CHECK: spirv.Constant dense<[1, 200]> : tensor<2xui8>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Int8, Shader], []>, #spirv.resource_limits<>>} {
  func.func @native(%i: index) -> ui8 {
    %x = arith.constant dense<[1, 200]> : tensor<2xui8>
    %r = tensor.extract %x[%i] : tensor<2xui8>
    return %r : ui8
  }
}
