// RUN: harden-opt %s --split-input-file --verify-diagnostics
// REQUIRES: asserts

func.func @overflows() {
  // expected-error @+1 {{[budget-type-elements]}}
  %0 = arith.constant dense<0> : tensor<4294967296x2147483648xi8>
  return
}

// -----

func.func @fits(%dynamic: tensor<4294967296x2147483648x?xi8>) {
  %0 = arith.constant dense<0> : tensor<4294967296x2147483647xi8>
  return
}
