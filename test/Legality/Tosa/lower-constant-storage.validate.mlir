// RUN: harden-opt %s --split-input-file --verify-diagnostics --tosa-validate=strict-op-spec-alignment | FileCheck %s

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [variable, dynamic, shape]>} {
  func.func @resource(%a: tensor<2xi32>) -> tensor<2xi32> {
    %s = "tosa.const"() <{values = dense_resource<blob> : tensor<1xi8>}> : () -> tensor<1xi8>
    // expected-error @+1 {{the shift is stored as dense_resource [lower-constant-storage]}}
    %r = tosa.mul %a, %a, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
    return %r : tensor<2xi32>
  }
}

// -----

// CHECK-LABEL: @sparse
// CHECK: tosa.mul
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [variable, dynamic, shape]>} {
  func.func @sparse(%a: tensor<2xi32>) -> tensor<2xi32> {
    %s = "tosa.const"() <{values = sparse<[[0]], [1]> : tensor<1xi8>}> : () -> tensor<1xi8>
    %r = tosa.mul %a, %a, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
    return %r : tensor<2xi32>
  }
}

// -----

// CHECK-LABEL: @with_data
// CHECK: dense<3> : tensor<1xi8>
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [variable, dynamic, shape]>} {
  func.func @with_data(%a: tensor<2xi32>) -> tensor<2xi32> {
    %s = "tosa.const"() <{values = dense_resource<three> : tensor<1xi8>}> : () -> tensor<1xi8>
    %r = tosa.mul %a, %a, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
    return %r : tensor<2xi32>
  }
}
{-# dialect_resources: {builtin: {three: "0x0100000003"}} #-}
