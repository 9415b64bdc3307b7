// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @conditional(%c: tensor<?x2xi1>, %x: tensor<2xf32>, %t: tensor<2xf32>, %e: tensor<2xf32>) {
  // expected-error @+1 {{condition of type 'tensor<?x2xi1>' cannot have exactly one element [tosa-condition-size]}}
  %0 = "tosa.cond_if"(%c, %x) ({
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %t : tensor<2xf32>
  }, {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %e : tensor<2xf32>
  }) : (tensor<?x2xi1>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @dynamic(%c: tensor<?x1xi1>, %x: tensor<2xf32>, %t: tensor<2xf32>, %e: tensor<2xf32>) {
  %0 = "tosa.cond_if"(%c, %x) ({
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %t : tensor<2xf32>
  }, {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %e : tensor<2xf32>
  }) : (tensor<?x1xi1>, tensor<2xf32>) -> tensor<2xf32>
  return
}
