// RUN: harden-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{gives a shape of length 1, but its result type is '!tosa.shape<0>' [tosa-shape-result-length]}}
%0 = tosa.const_shape {values = dense<7> : tensor<1xindex>} : () -> !tosa.shape<0>

// -----

func.func @sum_wraps() -> !tosa.shape<0> {
  %0 = tosa.const_shape {values = dense<1> : tensor<1073741824xindex>} : () -> !tosa.shape<1073741824>
  // expected-error @+1 {{gives a shape of length 4294967296, but its result type is '!tosa.shape<0>' [tosa-shape-result-length]}}
  %1 = tosa.concat_shape %0, %0, %0, %0 : (!tosa.shape<1073741824>, !tosa.shape<1073741824>, !tosa.shape<1073741824>, !tosa.shape<1073741824>) -> !tosa.shape<0>
  return %1 : !tosa.shape<0>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @empty() -> !tosa.shape<2> {
  %0 = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.concat_shape %0, %1 : (!tosa.shape<0>, !tosa.shape<2>) -> !tosa.shape<2>
  return %2 : !tosa.shape<2>
}
