// Our other rules would have the fold skipped.
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-rules='-*,pass-*' --sccp

// UNSUPPORTED: asserts
// expected-error @+1 {{is a constant of the dynamic type 'tensor<?xi32>' after 'sccp' [pass-impossible-constant]}}
func.func @dynamic() -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<6> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<3> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = tosa.intdiv %0, %1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<?xi32>
  return %2 : tensor<?xi32>
}

// -----

func.func @static() -> (tensor<2x2xi32>, tensor<0xi32>, tensor<3xi1>) {
  %0 = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
  %2 = arith.constant dense<> : tensor<0xi32>
  %3 = arith.constant dense<[true, false, true]> : tensor<3xi1>
  return %1, %2, %3 : tensor<2x2xi32>, tensor<0xi32>, tensor<3xi1>
}
