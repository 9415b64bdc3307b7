// RUN: harden-opt %s --tosa-infer-shapes --convert-elementwise-to-linalg | %lower_and_run | FileCheck %s

func.func private @printMemrefF32(tensor<*xf32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}

// CHECK: [-1, -2]
func.func @foreign_user(%x: tensor<2xf32>) {
  %a = tosa.abs %x : (tensor<2xf32>) -> tensor<?xf32>
  %r = arith.negf %a : tensor<?xf32>
  %r.any = tensor.cast %r : tensor<?xf32> to tensor<*xf32>
  call @printMemrefF32(%r.any) : (tensor<*xf32>) -> ()
  return
}

// CHECK: [1, -2]
func.func @block_argument(%x: tensor<2xf32>, %c: tensor<i1>) {
  %r = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%a: tensor<?xf32>):
    %any = tensor.cast %a : tensor<?xf32> to tensor<*xf32>
    func.call @printMemrefF32(%any) : (tensor<*xf32>) -> ()
    tosa.yield %x : tensor<2xf32>
  } else {
  ^bb0(%a: tensor<?xf32>):
    tosa.yield %x : tensor<2xf32>
  }
  return
}

func.func @main() {
  %pair = "tosa.const"() <{values = dense<[1.0, -2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %true = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  call @foreign_user(%pair) : (tensor<2xf32>) -> ()
  call @block_argument(%pair, %true) : (tensor<2xf32>, tensor<i1>) -> ()
  return
}
