// The reference is the lowering in 64 bits.

// DEFINE: %{compare} = harden-triage compare %s --quiet --no-reduce -o %t \
// DEFINE:   --pipeline='func.func(tosa-to-linalg,tosa-to-arith{include-apply-rescale use-32-bit})'
// RUN: %{compare} --tool=harden-opt | FileCheck %s
// RUN: not %{compare} --tool=mlir-opt | FileCheck %s --check-prefix=STOCK
// UNSUPPORTED: fixed-lower-tosa-zero-shift

// CHECK: functions: 1 equal, 0 different, 0 not compared
// STOCK: @product: tosa-to-arith changes its values
func.func @product(%x: tensor<4xi32>, %y: tensor<4xi32>, %shift: tensor<1xi8>) -> tensor<4xi32> {
  %0 = tosa.mul %x, %y, %shift : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}
