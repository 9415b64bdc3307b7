// RUN: harden-opt %s --verify-diagnostics --harden-remarks --tosa-attach-target=profiles=pro_fp > %t
// RUN: mlir-opt %t | FileCheck %s

// What is printed can be validated, and parses again after that.
// RUN: harden-opt %t --tosa-validate=strict-op-spec-alignment | mlir-opt | FileCheck %s

// CHECK: profiles = [pro_fp], extensions = [none]
// expected-remark @+1 {{with no extensions, which does not parse once printed; repaired: listed 'none' [lower-tosa-target-list]}}
module {
  func.func @abs(%x: tensor<4xf32>) -> tensor<4xf32> {
    %0 = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
