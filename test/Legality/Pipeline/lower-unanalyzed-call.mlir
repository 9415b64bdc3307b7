// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --one-shot-bufferize='bufferize-function-boundaries copy-before-write'

func.func private @callee(tensor<4xf32>)
func.func @tensor(%x: tensor<4xf32>) {
  // expected-remark @+1 {{passes a tensor in a function that is not analyzed; repaired: assumed the worst of the callee [lower-unanalyzed-call]}}
  call @callee(%x) : (tensor<4xf32>) -> ()
  return
}

// -----

func.func private @callee(f32)
func.func @scalar(%x: f32) {
  call @callee(%x) : (f32) -> ()
  return
}
