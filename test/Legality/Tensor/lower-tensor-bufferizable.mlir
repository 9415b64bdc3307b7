// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-legality=for=one-shot-bufferize
// RUN: harden-opt %s --split-input-file --one-shot-bufferize=allow-unknown-ops | FileCheck %s --check-prefix=REMEDY
// REMEDY: tensor.bitcast
// REMEDY: tensor.gather

func.func @bitcast(%x: tensor<4xf32>) -> tensor<4xi32> {
  // expected-error @+1 {{has no bufferization [lower-tensor-bufferizable]}}
  %r = tensor.bitcast %x : tensor<4xf32> to tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----

func.func @gather(%x: tensor<4xf32>, %at: tensor<1xindex>) -> tensor<f32> {
  // expected-error @+1 {{has no bufferization [lower-tensor-bufferizable]}}
  %r = tensor.gather %x[%at] gather_dims([0]) : (tensor<4xf32>, tensor<1xindex>) -> tensor<f32>
  return %r : tensor<f32>
}

// -----

func.func @cast(%x: tensor<4xf32>) -> tensor<?xf32> {
  %r = tensor.cast %x : tensor<4xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}
