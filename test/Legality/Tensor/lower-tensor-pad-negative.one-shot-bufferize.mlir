// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --one-shot-bufferize

func.func @low(%x: tensor<4xf32>, %v: f32) -> tensor<3xf32> {
  // expected-error @+1 {{low amount -1 of dimension 0 is negative [lower-tensor-pad-negative]}}
  %r = tensor.pad %x low[-1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

// Stock exits 0 with a copy that runs past the end of the result.
func.func @high(%x: tensor<?xf32>, %v: f32) -> tensor<?xf32> {
  // expected-error @+1 {{high amount -1 of dimension 0 is negative [lower-tensor-pad-negative]}}
  %r = tensor.pad %x low[0] high[-1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

func.func @dynamic_marker(%x: tensor<2xf32>, %v: f32) -> tensor<?xf32> {
  %n = arith.constant -9223372036854775808 : index
  // expected-error @+1 {{low amount -9223372036854775808 of dimension 0 is negative [lower-tensor-pad-negative]}}
  %r = tensor.pad %x low[%n] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

func.func @unknown(%x: tensor<4xf32>, %n: index, %v: f32) -> tensor<?xf32> {
  %r = tensor.pad %x low[%n] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}
