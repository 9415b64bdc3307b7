// RUN: harden-opt %s --split-input-file --verify-diagnostics --inline
// RUN: harden-opt %s --split-input-file --verify-diagnostics --sccp

func.func private @square(%x: tensor<1x2x2xf32>, %z: tensor<1xf32>) -> tensor<1x2x2xf32> {
  // expected-error @+1 {{is passed a constant that it does not accept as its zero point [lower-tosa-passed-parameter]}}
  %r = tosa.matmul %x, %x, %z, %z : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return %r : tensor<1x2x2xf32>
}
func.func @caller(%x: tensor<1x2x2xf32>) -> tensor<1x2x2xf32> {
  %z = arith.constant dense<1.0> : tensor<1xf32>
  %r = call @square(%x, %z) : (tensor<1x2x2xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return %r : tensor<1x2x2xf32>
}

// -----

func.func private @square(%x: tensor<1x2x2xf32>, %z: tensor<1xf32>) -> tensor<1x2x2xf32> {
  %r = tosa.matmul %x, %x, %z, %z : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return %r : tensor<1x2x2xf32>
}
func.func @caller(%x: tensor<1x2x2xf32>) -> tensor<1x2x2xf32> {
  %z = arith.constant dense<0.0> : tensor<1xf32>
  %r = call @square(%x, %z) : (tensor<1x2x2xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return %r : tensor<1x2x2xf32>
}
