// REQUIRES: later-tosa-ops
// RUN: harden-opt %s --harden-rules=tosa-asserted-shape --split-input-file --verify-diagnostics

func.func @unequal() {
  %a = tosa.const_shape {values = dense<[4, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[4, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-warning @+1 {{input1[1] is 1, but input2[1] is 3 [tosa-asserted-shape]}}
  tosa.assert_equal_shape %a, %b {allow_broadcast = false} : (!tosa.shape<2>, !tosa.shape<2>) -> ()
  return
}

// -----

func.func @broadcast() {
  %a = tosa.const_shape {values = dense<[4, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[4, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.assert_equal_shape %a, %b {allow_broadcast = true} : (!tosa.shape<2>, !tosa.shape<2>) -> ()
  return
}
