// Where MLIR has assertions, the verifier of the read aborts.
// RUN: harden-opt %s --split-input-file --verify-diagnostics
// REQUIRES: asserts

// expected-error @+1 {{var_shape[0] is -5, but must be at least 0, or -1 [tosa-verified-size]}}
"tosa.variable"() <{sym_name = "state", type = i32, var_shape = dense<-5> : tensor<1xindex>}> : () -> ()
func.func @read() -> tensor<4xi32> {
  %0 = tosa.variable_read @state : tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

"tosa.variable"() <{sym_name = "state", type = i32, var_shape = dense<-1> : tensor<1xindex>}> : () -> ()
func.func @read_dynamic() -> tensor<4xi32> {
  %0 = tosa.variable_read @state : tensor<4xi32>
  return %0 : tensor<4xi32>
}
