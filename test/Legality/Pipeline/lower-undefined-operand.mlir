// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-memref-alias-ops

func.func @poison(%s: tensor<8xi32>) -> tensor<2xi32> {
  %p = ub.poison : index
  // expected-remark @+1 {{operand #1 is poison; repaired: gave it a value [lower-undefined-operand]}}
  %r = tensor.extract_slice %s[%p] [2] [1] : tensor<8xi32> to tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

func.func @marker(%m: memref<8xi32>) -> memref<1xi32, strided<[?]>> {
  %n = arith.constant -9223372036854775808 : index
  // expected-remark @+1 {{operand #1 is the lowest 64-bit integer; repaired: gave it a value [lower-undefined-operand]}}
  %r = memref.subview %m[0] [1] [%n] : memref<8xi32> to memref<1xi32, strided<[?]>>
  return %r : memref<1xi32, strided<[?]>>
}

// -----

func.func @number(%s: tensor<8xi32>) -> tensor<2xi32> {
  %p = arith.constant 3 : index
  %r = tensor.extract_slice %s[%p] [2] [1] : tensor<8xi32> to tensor<2xi32>
  return %r : tensor<2xi32>
}
