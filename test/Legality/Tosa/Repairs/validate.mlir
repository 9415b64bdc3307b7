// RUN: harden-opt %s --verify-diagnostics --harden-remarks \
// RUN:   --tosa-attach-target='specification_version=1.1.draft profiles=pro_int,pro_fp extensions=shape' --tosa-validate=strict-op-spec-alignment > %t
// RUN: harden-opt %t --canonicalize | harden-opt %{lower} | sed 's/^module .*/module {/' | %{run}

// CALL: computed_scale [[[[2], [6]]]]
// CHECK: computed_scale: [1x1x3x1] 2 4 6
func.func @computed_scale(%x: tensor<1x1x2x1xf32>) -> tensor<1x1x3x1xf32> {
  %ones = tosa.const_shape {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %wider = tosa.const_shape {values = dense<[0, 0, 2, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %zeros = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %scale = tosa.max_shape %ones, %wider : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  // expected-remark @+1 {{[lower-constant-operand]}}
  %r = tosa.resize %x, %scale, %zeros, %zeros {mode = BILINEAR} : (tensor<1x1x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x3x1xf32>
  return %r : tensor<1x1x3x1xf32>
}

// CALL: shift_in_resource [10, -7]
// CHECK: shift_in_resource: [2] 13 6
func.func @shift_in_resource(%x: tensor<2xi32>) -> tensor<2xi32> {
  %shift = "tosa.const"() <{values = dense_resource<three> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-remark @+1 {{[lower-constant-storage]}}
  %r = tosa.mul %x, %x, %shift : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
{-# dialect_resources: {builtin: {three: "0x0100000003"}} #-}
