// RUN: split-file %s %t
// RUN: harden-opt %t/f.mlir --no-implicit-module --pass-pipeline='func.func(tosa-reduce-transposes)' -o %t/repaired.mlir
// RUN: cat %t/repaired.mlir %t/main.mlir | %lower_and_run | FileCheck %s

//--- f.mlir
func.func @f(%x: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xi1>, tensor<3x2xi4>) {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %n = tosa.negate %t, %zero, %zero : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
  // CHECK: [-1, -2],
  // CHECK-NEXT: [-3, -4],
  // CHECK-NEXT: [-5, -6]
  %negated = tosa.transpose %n {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %b = "tosa.const"() <{values = dense<[[1, 0, 1], [0, 0, 1]]> : tensor<2x3xi1>}> : () -> tensor<2x3xi1>
  // CHECK: [1, 0],
  // CHECK-NEXT: [0, 0],
  // CHECK-NEXT: [1, 1]
  %bits = tosa.transpose %b {perms = array<i32: 1, 0>} : (tensor<2x3xi1>) -> tensor<3x2xi1>
  %c = "tosa.const"() <{values = dense<[[1, 2, 3], [4, 5, -6]]> : tensor<2x3xi4>}> : () -> tensor<2x3xi4>
  // CHECK: [1, 4],
  // CHECK-NEXT: [2, 5],
  // CHECK-NEXT: [3, -6]
  %nibbles = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x3xi4>) -> tensor<3x2xi4>
  return %negated, %bits, %nibbles : tensor<3x2xf32>, tensor<3x2xi1>, tensor<3x2xi4>
}

//--- main.mlir
func.func private @printMemrefF32(tensor<*xf32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}
func.func private @printMemrefI32(tensor<*xi32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}
func.func @main() {
  %a0 = "tosa.const"() <{values = dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
  %r0, %r1, %r2 = call @f(%a0) : (tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xi1>, tensor<3x2xi4>)
  %r0.any = tensor.cast %r0 : tensor<3x2xf32> to tensor<*xf32>
  call @printMemrefF32(%r0.any) : (tensor<*xf32>) -> ()
  %r1.wide = tosa.cast %r1 : (tensor<3x2xi1>) -> tensor<3x2xi32>
  %r1.wide.any = tensor.cast %r1.wide : tensor<3x2xi32> to tensor<*xi32>
  call @printMemrefI32(%r1.wide.any) : (tensor<*xi32>) -> ()
  %r2.wide = tosa.cast %r2 : (tensor<3x2xi4>) -> tensor<3x2xi32>
  %r2.wide.any = tensor.cast %r2.wide : tensor<3x2xi32> to tensor<*xi32>
  call @printMemrefI32(%r2.wide.any) : (tensor<*xi32>) -> ()
  return
}
