// Conditions of any rank, and types that are only compatible.

// RUN: harden-opt %s %{lower} | %{run}

// CALL: branch [[1]], [-5, 2]
// CHECK: branch: [2] 5 2
// CALL: branch [[0]], [-5, 2]
// CHECK: branch: [2] -5 2
func.func @branch(%c: tensor<1x?xi1>, %x: tensor<2xi32>) -> tensor<?xi32> {
  %r = tosa.cond_if %c (%a = %x) : tensor<1x?xi1> (tensor<2xi32>) -> tensor<?xi32> {
  ^bb0(%a: tensor<?xi32>):
    %abs = tosa.abs %a : (tensor<?xi32>) -> tensor<2xi32>
    tosa.yield %abs : tensor<2xi32>
  } else {
  ^bb0(%a: tensor<?xi32>):
    tosa.yield %a : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}

// Doubles until the limit is reached.
// CALL: loop [3], [20]
// CHECK: loop: [1] 24
// CALL: loop [30], [20]
// CHECK: loop: [1] 30
func.func @loop(%x: tensor<1xi32>, %limit: tensor<1xi32>) -> tensor<?xi32> {
  %r = tosa.while_loop (%a = %x) : (tensor<1xi32>) -> tensor<?xi32> {
    %more = tosa.greater %limit, %a : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    tosa.yield %more : tensor<1xi1>
  } do {
  ^bb0(%a: tensor<?xi32>):
    %twice = tosa.add %a, %a : (tensor<?xi32>, tensor<?xi32>) -> tensor<1xi32>
    tosa.yield %twice : tensor<1xi32>
  }
  return %r : tensor<?xi32>
}
