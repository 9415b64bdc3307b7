// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --one-shot-bufferize

ml_program.global private mutable @v(dense<1.0> : tensor<1xf32>) : tensor<1xf32>
func.func @tensor(%x: tensor<1xf32>) {
  // expected-remark @+1 {{value would count as never read; repaired: counted it as read [lower-variable-store]}}
  ml_program.global_store @v = %x : tensor<1xf32>
  return
}

// -----

ml_program.global private mutable @v(dense<1.0> : tensor<1xf32>) : tensor<1xf32>
func.func @only_read() -> tensor<1xf32> {
  %x = ml_program.global_load @v : tensor<1xf32>
  return %x : tensor<1xf32>
}
