// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-rules=tosa-concat-shape-inputs

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @none() -> !tosa.shape<0> {
  // expected-warning @+1 {{has no inputs [tosa-concat-shape-inputs]}}
  %0 = tosa.concat_shape : () -> !tosa.shape<0>
  return %0 : !tosa.shape<0>
}

// -----

// Only in MLIR 22: later verifiers refuse this themselves.
func.func @empty_input() -> !tosa.shape<0> {
  %0 = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  // expected-warning @+1 {{input #0 is empty [tosa-concat-shape-inputs]}}
  %1 = tosa.concat_shape %0 : (!tosa.shape<0>) -> !tosa.shape<0>
  return %1 : !tosa.shape<0>
}

// -----

func.func @one() -> !tosa.shape<1> {
  %0 = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.concat_shape %0 : (!tosa.shape<1>) -> !tosa.shape<1>
  return %1 : !tosa.shape<1>
}
