// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

func.func @poison(%s: tensor<8xi32>) -> tensor<2xi32> {
  %p = ub.poison : index
  // expected-remark @+1 {{would read operand #1, which is poison [fold-undefined-operand]}}
  %r = tensor.extract_slice %s[%p] [2] [1] : tensor<8xi32> to tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

func.func @marker(%m: memref<8xi32>) -> memref<1xi32, strided<[?]>> {
  %n = arith.constant -9223372036854775808 : index
  // expected-remark @+1 {{would make operand #1 static, which is the lowest 64-bit integer [fold-undefined-operand]}}
  %r = memref.subview %m[0] [1] [%n] : memref<8xi32> to memref<1xi32, strided<[?]>>
  return %r : memref<1xi32, strided<[?]>>
}

// -----

func.func @extents() -> !shape.shape {
  %p = ub.poison : index
  // expected-remark @+1 {{would read operand #0, which is poison [fold-undefined-operand]}}
  %s = shape.from_extents %p : index
  return %s : !shape.shape
}

// -----

// CHECK-LABEL: @number
// CHECK: %arg0[3]
func.func @number(%s: tensor<8xi32>) -> tensor<2xi32> {
  %p = arith.constant 3 : index
  %r = tensor.extract_slice %s[%p] [2] [1] : tensor<8xi32> to tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// Stock reads some number. As this stride, every number stays in bounds.
func.func @poison_stride(%s: tensor<8xi32>) -> tensor<1xi32> {
  %p = ub.poison : index
  // expected-remark @+1 {{would read operand #1, which is poison [fold-undefined-operand]}}
  %r = tensor.extract_slice %s[0] [1] [%p] : tensor<8xi32> to tensor<1xi32>
  return %r : tensor<1xi32>
}
