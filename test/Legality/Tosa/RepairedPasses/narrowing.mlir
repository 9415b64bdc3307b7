// RUN: split-file %s %t
// RUN: harden-opt %t/f.mlir --no-implicit-module --pass-pipeline='func.func(tosa-narrow-i64-to-i32,tosa-narrow-f64-to-f32)' -o %t/repaired.mlir
// RUN: cat %t/repaired.mlir %t/main.mlir | %lower_and_run | FileCheck %s

//--- f.mlir
func.func @f(%x: tensor<1x3xf32>) -> (tensor<1xi64>, tensor<2xi64>, tensor<3xf64>) {
  // CHECK: [2]
  %index = tosa.argmax %x {axis = 1 : i32, nan_mode = IGNORE} : (tensor<1x3xf32>) -> tensor<1xi64>
  // CHECK: [5, -6]
  %resource = "tosa.const"() <{values = dense_resource<pair> : tensor<2xi64>}> : () -> tensor<2xi64>
  // CHECK: [0, 0, 1.5]
  %sparse = "tosa.const"() <{values = sparse<[[2]], [1.5]> : tensor<3xf64>}> : () -> tensor<3xf64>
  return %index, %resource, %sparse : tensor<1xi64>, tensor<2xi64>, tensor<3xf64>
}
{-# dialect_resources: {builtin: {pair: "0x080000000500000000000000FAFFFFFFFFFFFFFF"}} #-}

//--- main.mlir
func.func private @printMemrefF32(tensor<*xf32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}
func.func private @printMemrefI32(tensor<*xi32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}
func.func @main() {
  %a0 = "tosa.const"() <{values = dense<[[1.0, 0x7FC00000, 2.0]]> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
  %r0, %r1, %r2 = call @f(%a0) : (tensor<1x3xf32>) -> (tensor<1xi64>, tensor<2xi64>, tensor<3xf64>)
  %r0.wide = tosa.cast %r0 : (tensor<1xi64>) -> tensor<1xi32>
  %r0.wide.any = tensor.cast %r0.wide : tensor<1xi32> to tensor<*xi32>
  call @printMemrefI32(%r0.wide.any) : (tensor<*xi32>) -> ()
  %r1.wide = tosa.cast %r1 : (tensor<2xi64>) -> tensor<2xi32>
  %r1.wide.any = tensor.cast %r1.wide : tensor<2xi32> to tensor<*xi32>
  call @printMemrefI32(%r1.wide.any) : (tensor<*xi32>) -> ()
  %r2.wide = tosa.cast %r2 : (tensor<3xf64>) -> tensor<3xf32>
  %r2.wide.any = tensor.cast %r2.wide : tensor<3xf32> to tensor<*xf32>
  call @printMemrefF32(%r2.wide.any) : (tensor<*xf32>) -> ()
  return
}
