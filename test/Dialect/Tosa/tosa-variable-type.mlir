// RUN: harden-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{type 'index' is not a TOSA element type [tosa-variable-type]}}
tosa.variable @v : tensor<2xindex>

// -----

// Only without assertions, where no guard comes first.
// expected-error @+1 {{type '() -> ()' is not a TOSA element type [tosa-variable-type]}}
"tosa.variable"() <{sym_name = "v", type = () -> (), var_shape = dense<2> : tensor<1xindex>}> : () -> ()

// -----

// Only without assertions, where no guard comes first.
// expected-error @+1 {{var_shape[0] is -5, but must be at least 0, or -1 [tosa-variable-type]}}
"tosa.variable"() <{sym_name = "v", type = f32, var_shape = dense<-5> : tensor<1xindex>}> : () -> ()

// -----

// expected-error @+1 {{var_shape has rank 2, but must be a list of sizes [tosa-variable-type]}}
"tosa.variable"() <{sym_name = "v", type = f32, var_shape = dense<2> : tensor<2x2xindex>}> : () -> ()

// -----

tosa.variable @dynamic : tensor<?x2xf32>
tosa.variable @scalar : tensor<ui8>
tosa.variable @quantized : tensor<2x!quant.uniform<i8:f32, 0.5>>
