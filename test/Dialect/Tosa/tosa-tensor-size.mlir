// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-rules=tosa-tensor-size

// Only without assertions, which cannot count the elements.
func.func @wraps(%arg0: tensor<4294967296x2147483648xf32>) -> tensor<*xf32> {
  // expected-warning @+1 {{uses 'tensor<4294967296x2147483648xf32>', whose number of elements overflows 64 bits [tosa-tensor-size]}}
  %0 = tosa.abs %arg0 : (tensor<4294967296x2147483648xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @fits(%arg0: tensor<4294967296x2147483647xf32>) -> tensor<*xf32> {
  %0 = tosa.abs %arg0 : (tensor<4294967296x2147483647xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
