// RUN: split-file %s %t
// RUN: harden-opt %t/f.mlir --no-implicit-module --pass-pipeline='func.func(tosa-narrow-i64-to-i32{aggressive-rewrite convert-function-boundaries})' -o %t/repaired.mlir
// RUN: cat %t/repaired.mlir %t/main.mlir | %lower_and_run | FileCheck %s

//--- f.mlir
func.func @f(%x: tensor<2xui64>) -> tensor<2xui64> {
  // CHECK: [3, 2147483647]
  %r = tosa.clamp %x {min_val = 3 : ui64, max_val = 18446744073709551615 : ui64} : (tensor<2xui64>) -> tensor<2xui64>
  return %r : tensor<2xui64>
}

//--- main.mlir
func.func private @printMemrefI32(tensor<*xi32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}
func.func @main() {
  %a0 = "tosa.const"() <{values = dense<[1, 2147483647]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %r0 = call @f(%a0) : (tensor<2xi32>) -> (tensor<2xi32>)
  %r0.any = tensor.cast %r0 : tensor<2xi32> to tensor<*xi32>
  call @printMemrefI32(%r0.any) : (tensor<*xi32>) -> ()
  return
}
