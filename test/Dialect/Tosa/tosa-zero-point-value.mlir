// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-rules=tosa-zero-point-value

// Only without assertions, which abort on this.
func.func @high_bits(%arg0: tensor<2xi128>) -> tensor<2xi128> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi128>}> : () -> tensor<1xi128>
  %1 = "tosa.const"() <{values = dense<18446744073709551616> : tensor<1xi128>}> : () -> tensor<1xi128>
  // expected-warning @+1 {{output_zp must be 0 for the type 'i128' [tosa-zero-point-value]}}
  %2 = tosa.negate %arg0, %0, %1 : (tensor<2xi128>, tensor<1xi128>, tensor<1xi128>) -> tensor<2xi128>
  return %2 : tensor<2xi128>
}

// -----

func.func @zero(%arg0: tensor<2xi128>) -> tensor<2xi128> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi128>}> : () -> tensor<1xi128>
  %1 = tosa.negate %arg0, %0, %0 : (tensor<2xi128>, tensor<1xi128>, tensor<1xi128>) -> tensor<2xi128>
  return %1 : tensor<2xi128>
}
