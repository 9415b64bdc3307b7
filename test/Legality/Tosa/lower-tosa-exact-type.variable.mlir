// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-to-mlprogram | FileCheck %s

tosa.variable @v = dense<1.000000e+00> : tensor<2xf32>
func.func @read(%arg0: tensor<2xf32>) -> tensor<?xf32> {
  tosa.variable_write @v, %arg0 : tensor<2xf32>
  // expected-error @+1 {{tosa-to-mlprogram: the value has type 'tensor<?xf32>', but the variable has 'tensor<2xf32>' [lower-tosa-exact-type]}}
  %0 = tosa.variable_read @v : tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

tosa.variable @v = dense<1.000000e+00> : tensor<2xf32>
func.func @write(%arg0: tensor<*xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{tosa-to-mlprogram: the value has type 'tensor<*xf32>', but the variable has 'tensor<2xf32>' [lower-tosa-exact-type]}}
  tosa.variable_write @v, %arg0 : tensor<*xf32>
  %0 = tosa.variable_read @v : tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

tosa.variable @v = dense<1.000000e+00> : tensor<2xf32>
// CHECK-LABEL: @same_type(
// CHECK-NOT: tosa.variable
func.func @same_type(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  tosa.variable_write @v, %arg0 : tensor<2xf32>
  %0 = tosa.variable_read @v : tensor<2xf32>
  return %0 : tensor<2xf32>
}
