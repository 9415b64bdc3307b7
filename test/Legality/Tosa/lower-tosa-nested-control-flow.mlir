// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-legality=for=tosa-to-scf

// RUN: not mlir-opt %s --split-input-file --tosa-to-scf 2>&1 | FileCheck %s
// CHECK: error: failed to legalize operation 'tosa.while_loop'
// CHECK-NOT: failed to legalize

func.func @loop_in_branch_in_loop(%c: tensor<i1>) -> tensor<i1> {
  // expected-error @+1 {{it holds another tosa.while_loop [lower-tosa-nested-control-flow]}}
  %0 = tosa.while_loop (%a = %c) : (tensor<i1>) -> tensor<i1> {
    tosa.yield %a : tensor<i1>
  } do {
  ^bb0(%a: tensor<i1>):
    %1 = tosa.cond_if %a : tensor<i1> -> tensor<i1> {
      %2 = tosa.while_loop (%b = %a) : (tensor<i1>) -> tensor<i1> {
        tosa.yield %b : tensor<i1>
      } do {
      ^bb0(%b: tensor<i1>):
        tosa.yield %b : tensor<i1>
      }
      tosa.yield %2 : tensor<i1>
    } else {
      tosa.yield %a : tensor<i1>
    }
    tosa.yield %1 : tensor<i1>
  }
  return %0 : tensor<i1>
}

// -----

func.func @branch_in_loop(%c: tensor<i1>) -> tensor<i1> {
  %0 = tosa.while_loop (%a = %c) : (tensor<i1>) -> tensor<i1> {
    tosa.yield %a : tensor<i1>
  } do {
  ^bb0(%a: tensor<i1>):
    %1 = tosa.cond_if %a : tensor<i1> -> tensor<i1> {
      tosa.yield %c : tensor<i1>
    } else {
      tosa.yield %a : tensor<i1>
    }
    tosa.yield %1 : tensor<i1>
  }
  return %0 : tensor<i1>
}
