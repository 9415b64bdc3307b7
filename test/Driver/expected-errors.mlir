// RUN: harden-opt %s --split-input-file --verify-diagnostics --tosa-attach-target='profiles=pro_int,pro_fp extensions=fft' --tosa-validate=strict-op-spec-alignment

// The input breaks a rule, but the test is after the error of the pass.
func.func @stocks_error(%x: tensor<4xf32>) -> tensor<1xf32> {
  // expected-error @+1 {{did not align with any profile}}
  %0 = tosa.reduce_all %x {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// -----

func.func @our_error(%x: tensor<4xf32>) -> tensor<1xf32> {
  // expected-error @+1 {{[tosa-element-kind]}}
  %0 = tosa.reduce_all %x {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// -----

func.func @our_words(%x: tensor<4xf32>) -> tensor<1xf32> {
  // expected-error @+1 {{element type 'f32' of the input is not i1}}
  %0 = tosa.reduce_all %x {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
