// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --one-shot-bufferize --harden-rules=-lower-variable-store

ml_program.global private mutable @v(dense<1.0> : tensor<1xf32>) : tensor<1xf32>
func.func @written() -> tensor<1xf32> {
  // expected-remark @+1 {{result would share the buffer of @v, which is written; repaired: copied the result [lower-variable-load]}}
  %old = ml_program.global_load @v : tensor<1xf32>
  %new = bufferization.alloc_tensor() : tensor<1xf32>
  ml_program.global_store @v = %new : tensor<1xf32>
  return %old : tensor<1xf32>
}

// -----

ml_program.global private mutable @v(dense<1.0> : tensor<1xf32>) : tensor<1xf32>
func.func @only_read() -> tensor<1xf32> {
  %old = ml_program.global_load @v : tensor<1xf32>
  return %old : tensor<1xf32>
}

// -----

ml_program.global private mutable @v(dense<1.0> : tensor<1xf32>) : tensor<1xf32>
func.func @read_before_the_store(%i: index, %x: tensor<1xf32>) -> f32 {
  %old = ml_program.global_load @v : tensor<1xf32>
  %element = tensor.extract %old[%i] : tensor<1xf32>
  ml_program.global_store @v = %x : tensor<1xf32>
  return %element : f32
}
