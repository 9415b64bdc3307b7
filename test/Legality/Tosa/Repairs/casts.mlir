// Casts and clamps whose bounds or signs stock gets wrong. Integers are printed
// modulo 2^64.

// RUN: harden-opt %s %{lower} | %{run}

// CALL: widen [[0, 127], [128, 255]]
// CHECK: widen: [2x2] 0 127 128 255
func.func @widen(%a: tensor<?x?xui8>) -> tensor<?x?xi32> {
  %r = tosa.cast %a : (tensor<?x?xui8>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// CALL: widen_unsigned [1, 65535]
// CHECK: widen_unsigned: [2] 1 65535
func.func @widen_unsigned(%a: tensor<2xui16>) -> tensor<2xui32> {
  %r = tosa.cast %a : (tensor<2xui16>) -> tensor<2xui32>
  return %r : tensor<2xui32>
}

// CALL: same_width [1, 200]
// CHECK: same_width: [2] 1 -56
func.func @same_width(%a: tensor<2xui8>) -> tensor<2xi8> {
  %r = tosa.cast %a : (tensor<2xui8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}

// CALL: to_unsigned [-inf, -1, 0.5, 1.5, 200.4, 254.5, 255.5, inf]
// CHECK: to_unsigned: [8] 0 0 0 2 200 254 255 255
func.func @to_unsigned(%a: tensor<8xf32>) -> tensor<8xui8> {
  %r = tosa.cast %a : (tensor<8xf32>) -> tensor<8xui8>
  return %r : tensor<8xui8>
}

// CALL: to_ui32 [3e9, 4294967040, 4294967296]
// CHECK: to_ui32: [3] 3000000000 4294967040 4294967295
func.func @to_ui32(%a: tensor<3xf32>) -> tensor<3xui32> {
  %r = tosa.cast %a : (tensor<3xf32>) -> tensor<3xui32>
  return %r : tensor<3xui32>
}

// CALL: from_fp8 [-448, -2.5, 3.5, 448]
// CHECK: from_fp8: [4] -448 -2 4 448
func.func @from_fp8(%a: tensor<4xf8E4M3FN>) -> tensor<4xi16> {
  %r = tosa.cast %a : (tensor<4xf8E4M3FN>) -> tensor<4xi16>
  return %r : tensor<4xi16>
}

// CALL: to_i128 [-3.5, 1152921504606846976, inf, -inf]
// CHECK: to_i128: [4] -4 1152921504606846976 -1 0
func.func @to_i128(%a: tensor<4xf32>) -> tensor<4xi128> {
  %r = tosa.cast %a : (tensor<4xf32>) -> tensor<4xi128>
  return %r : tensor<4xi128>
}

// CALL: between_floats [1.5, 257, -inf]
// CHECK: between_floats: [3] 1.5 256 -inf
func.func @between_floats(%a: tensor<3xf16>) -> tensor<3xbf16> {
  %r = tosa.cast %a : (tensor<3xf16>) -> tensor<3xbf16>
  return %r : tensor<3xbf16>
}

// CALL: clamp_unsigned [0, 100, 150, 255]
// CHECK: clamp_unsigned: [4] 10 100 150 200
func.func @clamp_unsigned(%a: tensor<4xui8>) -> tensor<4xui8> {
  %r = tosa.clamp %a {min_val = 10 : ui8, max_val = 200 : ui8} : (tensor<4xui8>) -> tensor<4xui8>
  return %r : tensor<4xui8>
}

// CALL: clamp_boolean [0, 5]
// CHECK: clamp_boolean: [2] 0 1
func.func @clamp_boolean(%a: tensor<2xi8>) -> tensor<2xi8> {
  %b = tosa.cast %a : (tensor<2xi8>) -> tensor<2xi1>
  %c = tosa.clamp %b {min_val = false, max_val = true} : (tensor<2xi1>) -> tensor<2xi1>
  %r = tosa.cast %c : (tensor<2xi1>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}

// CALL: clamp_wide [-9, 100, 1180591620717411303424]
// CHECK: clamp_wide: [3] -5 100 7
func.func @clamp_wide(%a: tensor<3xi128>) -> tensor<3xi128> {
  %r = tosa.clamp %a {min_val = -5 : i128, max_val = 18446744073709551623 : i128} : (tensor<3xi128>) -> tensor<3xi128>
  return %r : tensor<3xi128>
}

// The casts that stock puts around its unsigned ops have to cancel.
// CALL: between_stock_ops [1, 200, 511]
// CHECK: between_stock_ops: [3] 2 200 255
func.func @between_stock_ops(%a: tensor<3xi32>) -> tensor<3xf32> {
  %u = tosa.cast %a : (tensor<3xi32>) -> tensor<3xui8>
  %w = tosa.cast %u : (tensor<3xui8>) -> tensor<3xui16>
  %c = tosa.clamp %w {min_val = 2 : ui16, max_val = 40000 : ui16} : (tensor<3xui16>) -> tensor<3xui16>
  %r = tosa.cast %c : (tensor<3xui16>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CALL: from_a_constant
// CHECK: from_a_constant: [2] 1 200
func.func @from_a_constant() -> tensor<2xi32> {
  %c = "tosa.const"() <{values = dense<[1, 200]> : tensor<2xui8>}> : () -> tensor<2xui8>
  %r = tosa.cast %c : (tensor<2xui8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
