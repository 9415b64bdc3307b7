// RUN: harden-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{initial_value has the element type 'i8', but the variable has 'f32' [tosa-variable-initial-value]}}
"tosa.variable"() <{sym_name = "v", type = f32, var_shape = dense<2> : tensor<1xindex>, initial_value = dense<1> : tensor<2xi8>}> : () -> ()

// -----

// expected-error @+1 {{initial_value has the type 'tensor<2x1xi8>', but var_shape is dense<2> : tensor<1xindex> [tosa-variable-initial-value]}}
"tosa.variable"() <{sym_name = "v", type = i8, var_shape = dense<2> : tensor<1xindex>, initial_value = dense<1> : tensor<2x1xi8>}> : () -> ()

// -----

// expected-error @+1 {{initial_value is not a constant tensor [tosa-variable-initial-value]}}
"tosa.variable"() <{sym_name = "v", type = f32, var_shape = dense<1> : tensor<1xindex>, initial_value = 1.0 : f32}> : () -> ()

// -----

tosa.variable @plain = dense<1.0> : tensor<2xf32>
"tosa.variable"() <{sym_name = "dynamic", type = i8, var_shape = dense<-1> : tensor<1xindex>, initial_value = dense<1> : tensor<2xi8>}> : () -> ()
"tosa.variable"() <{sym_name = "quantized", type = !quant.uniform<i8:f32, 0.5>, var_shape = dense<2> : tensor<1xindex>, initial_value = dense<1> : tensor<2xi8>}> : () -> ()

// -----

// A calibrated type has no storage integers.
// expected-error @+1 {{initial_value has the element type 'f32', but the variable has '!quant.calibrated<f32<0.000000e+00:1.000000e+00>>' [tosa-variable-initial-value]}}
"tosa.variable"() <{initial_value = dense<1.0> : tensor<2xf32>, sym_name = "calibrated", type = !quant.calibrated<f32<0.0:1.0>>, var_shape = dense<2> : tensor<1xindex>}> : () -> ()
