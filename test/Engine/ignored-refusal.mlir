// A refusal fails the tool even if the pass around it carries on.
// RUN: not harden-opt %s --transform-interpreter 2>&1 | FileCheck %s
// RUN: not harden-opt %s --transform-interpreter --verify-each=false 2>&1 | FileCheck %s

module attributes {transform.with_named_sequence} {
  func.func @f(%x: tensor<*xi8>, %m: tensor<1xi32>, %n: tensor<1xi8>) -> tensor<*xi8> {
    // CHECK: :[[@LINE+1]]:10: error: {{.*}} [lower-ranked]
    %0 = tosa.rescale %x, %m, %n, %n, %n {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true}
        : (tensor<*xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi8>
    return %0 : tensor<*xi8>
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.sequence %root : !transform.any_op failures(suppress) {
    ^bb0(%module: !transform.any_op):
      %f = transform.structured.match ops{["func.func"]} in %module : (!transform.any_op) -> !transform.any_op
      %g = transform.apply_registered_pass "tosa-to-linalg" to %f : (!transform.any_op) -> !transform.any_op
    }
    transform.yield
  }
}
