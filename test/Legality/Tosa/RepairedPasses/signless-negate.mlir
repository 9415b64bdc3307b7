// RUN: split-file %s %t
// RUN: harden-opt %t/f.mlir --no-implicit-module --pass-pipeline='func.func(tosa-convert-integer-type-to-signless)' -o %t/repaired.mlir
// RUN: cat %t/repaired.mlir %t/main.mlir | %lower_and_run | FileCheck %s

// 200 - [1, 127, 128, 255] saturates at 0. The result is printed as signed.
// CHECK: [-57, 73, 72, 0]

//--- f.mlir
func.func @f(%x: tensor<4xui8>) -> tensor<4xui8> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %offset = "tosa.const"() <{values = dense<200> : tensor<1xui8>}> : () -> tensor<1xui8>
  %0 = tosa.negate %x, %zero, %offset : (tensor<4xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<4xui8>
  return %0 : tensor<4xui8>
}

//--- main.mlir
func.func private @printMemrefI32(tensor<*xi32>)
func.func @main() {
  %x = arith.constant dense<[1, 127, -128, -1]> : tensor<4xi8>
  %0 = call @f(%x) : (tensor<4xi8>) -> tensor<4xi8>
  %wide = tosa.cast %0 : (tensor<4xi8>) -> tensor<4xi32>
  %any = tensor.cast %wide : tensor<4xi32> to tensor<*xi32>
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  return
}
