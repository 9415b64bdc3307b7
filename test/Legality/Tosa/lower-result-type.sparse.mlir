// RUN: harden-opt %s --split-input-file --verify-diagnostics --tosa-to-tensor

#encoding = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @sparse(%x: tensor<2x3xi32, #encoding>) -> tensor<3x2xi32, #encoding> {
  %s = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{the encoding of the input is tied to its rank of 2 [lower-result-type]}}
  %r = tosa.reshape %x, %s : (tensor<2x3xi32, #encoding>, !tosa.shape<2>) -> tensor<3x2xi32, #encoding>
  return %r : tensor<3x2xi32, #encoding>
}

// -----

#encoding = "any rank"
func.func @opaque(%x: tensor<2x3xi32, #encoding>) -> tensor<3x2xi32, #encoding> {
  %s = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %x, %s : (tensor<2x3xi32, #encoding>, !tosa.shape<2>) -> tensor<3x2xi32, #encoding>
  return %r : tensor<3x2xi32, #encoding>
}
