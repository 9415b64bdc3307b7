// RUN: harden-opt %s --split-input-file --verify-diagnostics
// REQUIRES: asserts

func.func @unranked(%x: tensor<4xf32>, %out: tensor<*xf32>) {
  // expected-error @+1 {{operand #1 must be ranked, but has type 'tensor<*xf32>' [linalg-operand-ranked]}}
  %0 = linalg.abs ins(%x : tensor<4xf32>) outs(%out : tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @dynamic(%x: tensor<4xf32>, %out: tensor<?xf32>) {
  %0 = linalg.abs ins(%x : tensor<4xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return
}
