// RUN: harden-opt %s --verify-diagnostics

// The verifier of the read would look the variable up, and take its type.

// expected-error @+1 {{requires attribute 'type'}}
"tosa.variable"() <{sym_name = "state", var_shape = dense<4> : tensor<1xindex>}> : () -> ()
func.func @read() -> tensor<4xi32> {
  %0 = tosa.variable_read @state : tensor<4xi32>
  return %0 : tensor<4xi32>
}
