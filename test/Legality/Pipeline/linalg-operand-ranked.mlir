// RUN: harden-opt %s --split-input-file --verify-diagnostics
// REQUIRES: asserts

func.func @unranked(%x: tensor<*xf32>, %out: tensor<4xf32>) {
  // expected-error @+1 {{operand #0 must be ranked, but has type 'tensor<*xf32>' [linalg-operand-ranked]}}
  %0 = "linalg.abs"(%x, %out) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%in: f32, %init: f32):
    %1 = math.absf %in : f32
    linalg.yield %1 : f32
  }) : (tensor<*xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @dynamic(%x: tensor<?xf32>, %out: tensor<4xf32>) {
  %0 = linalg.abs ins(%x : tensor<?xf32>) outs(%out : tensor<4xf32>) -> tensor<4xf32>
  return
}
