// RUN: split-file %s %t
// RUN: harden-opt %t/f.mlir --no-implicit-module --pass-pipeline='func.func(tosa-convert-integer-type-to-signless)' -o %t/repaired.mlir
// RUN: cat %t/repaired.mlir %t/main.mlir | %lower_and_run | FileCheck %s

// %x is [1, 127, 128, 255]. A result of 8 bits is printed as signed.

//--- f.mlir
func.func @f(%x: tensor<4xui8>, %reals: tensor<4xf32>, %c: tensor<i1>) -> (tensor<4xui8>, tensor<4xi1>, tensor<1xi32>, tensor<4xui8>, tensor<4xui8>, tensor<4xi16>, tensor<4xf32>, tensor<4xui8>, tensor<4xi32>, tensor<1x1x1xi32>, tensor<1x1x1x1xui8>, tensor<4xui8>) {
  %y = arith.constant dense<[200, 100, 100, 100]> : tensor<4xui8>
  // CHECK: [-56, 127, -128, -1]
  %max = tosa.maximum %x, %y : (tensor<4xui8>, tensor<4xui8>) -> tensor<4xui8>
  // CHECK: [0, 1, 1, 1]
  %greater = tosa.greater %x, %y : (tensor<4xui8>, tensor<4xui8>) -> tensor<4xi1>
  %rowShape = tosa.const_shape {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %row = tosa.reshape %x, %rowShape : (tensor<4xui8>, !tosa.shape<2>) -> tensor<1x4xui8>
  // CHECK: [3]
  %index = tosa.argmax %row {axis = 1 : i32} : (tensor<1x4xui8>) -> tensor<1xi32>
  // CHECK: [2, 127, -128, -56]
  %clamped = tosa.clamp %x {min_val = 2 : ui8, max_val = 200 : ui8} : (tensor<4xui8>) -> tensor<4xui8>
  // CHECK: [1, 127, -128, -1]
  %abs = tosa.abs %x : (tensor<4xui8>) -> tensor<4xui8>
  // CHECK: [1, 127, 128, 255]
  %wide = tosa.cast %x : (tensor<4xui8>) -> tensor<4xi16>
  // CHECK: [1, 127, 128, 255]
  %real = tosa.cast %x : (tensor<4xui8>) -> tensor<4xf32>
  // CHECK: [0, 2, -56, -1]
  %saturated = tosa.cast %reals : (tensor<4xf32>) -> tensor<4xui8>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // CHECK: [200, 12700, 12800, 25500]
  %product = tosa.mul %x, %y, %shift : (tensor<4xui8>, tensor<4xui8>, tensor<1xi8>) -> tensor<4xi32>

  %lhsShape = tosa.const_shape {values = dense<[1, 1, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %rhsShape = tosa.const_shape {values = dense<[1, 4, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %lhs = tosa.reshape %x, %lhsShape : (tensor<4xui8>, !tosa.shape<3>) -> tensor<1x1x4xui8>
  %rhs = tosa.reshape %y, %rhsShape : (tensor<4xui8>, !tosa.shape<3>) -> tensor<1x4x1xui8>
  %one = "tosa.const"() <{values = dense<1> : tensor<1xui8>}> : () -> tensor<1xui8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  // CHECK: [50700]
  %dot = tosa.matmul %lhs, %rhs, %one, %zero : (tensor<1x1x4xui8>, tensor<1x4x1xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x1x1xi32>
  %imageShape = tosa.const_shape {values = dense<[1, 2, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %image = tosa.reshape %x, %imageShape : (tensor<4xui8>, !tosa.shape<4>) -> tensor<1x2x2x1xui8>
  // CHECK: [127]
  %mean = tosa.avg_pool2d %image, %one, %zero {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x1x1x1xui8>

  // CHECK: [1, 2, 3, -6]
  %chosen = tosa.cond_if %c : tensor<i1> -> tensor<4xui8> {
    %k = "tosa.const"() <{values = dense_resource<four> : tensor<4xui8>}> : () -> tensor<4xui8>
    tosa.yield %k : tensor<4xui8>
  } else {
    tosa.yield %x : tensor<4xui8>
  }
  return %max, %greater, %index, %clamped, %abs, %wide, %real, %saturated, %product, %dot, %mean, %chosen : tensor<4xui8>, tensor<4xi1>, tensor<1xi32>, tensor<4xui8>, tensor<4xui8>, tensor<4xi16>, tensor<4xf32>, tensor<4xui8>, tensor<4xi32>, tensor<1x1x1xi32>, tensor<1x1x1x1xui8>, tensor<4xui8>
}
{-# dialect_resources: {builtin: {four: "0x01000000010203FA"}} #-}

//--- main.mlir
func.func private @printMemrefF32(tensor<*xf32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}
func.func private @printMemrefI32(tensor<*xi32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}
func.func @main() {
  %a0 = "tosa.const"() <{values = dense<[1, 127, -128, -1]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %a1 = "tosa.const"() <{values = dense<[-3.0, 2.5, 200.0, 300.0]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %a2 = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  %r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11 = call @f(%a0, %a1, %a2) : (tensor<4xi8>, tensor<4xf32>, tensor<i1>) -> (tensor<4xi8>, tensor<4xi1>, tensor<1xi32>, tensor<4xi8>, tensor<4xi8>, tensor<4xi16>, tensor<4xf32>, tensor<4xi8>, tensor<4xi32>, tensor<1x1x1xi32>, tensor<1x1x1x1xi8>, tensor<4xi8>)
  %r0.wide = tosa.cast %r0 : (tensor<4xi8>) -> tensor<4xi32>
  %r0.wide.any = tensor.cast %r0.wide : tensor<4xi32> to tensor<*xi32>
  call @printMemrefI32(%r0.wide.any) : (tensor<*xi32>) -> ()
  %r1.wide = tosa.cast %r1 : (tensor<4xi1>) -> tensor<4xi32>
  %r1.wide.any = tensor.cast %r1.wide : tensor<4xi32> to tensor<*xi32>
  call @printMemrefI32(%r1.wide.any) : (tensor<*xi32>) -> ()
  %r2.any = tensor.cast %r2 : tensor<1xi32> to tensor<*xi32>
  call @printMemrefI32(%r2.any) : (tensor<*xi32>) -> ()
  %r3.wide = tosa.cast %r3 : (tensor<4xi8>) -> tensor<4xi32>
  %r3.wide.any = tensor.cast %r3.wide : tensor<4xi32> to tensor<*xi32>
  call @printMemrefI32(%r3.wide.any) : (tensor<*xi32>) -> ()
  %r4.wide = tosa.cast %r4 : (tensor<4xi8>) -> tensor<4xi32>
  %r4.wide.any = tensor.cast %r4.wide : tensor<4xi32> to tensor<*xi32>
  call @printMemrefI32(%r4.wide.any) : (tensor<*xi32>) -> ()
  %r5.wide = tosa.cast %r5 : (tensor<4xi16>) -> tensor<4xi32>
  %r5.wide.any = tensor.cast %r5.wide : tensor<4xi32> to tensor<*xi32>
  call @printMemrefI32(%r5.wide.any) : (tensor<*xi32>) -> ()
  %r6.any = tensor.cast %r6 : tensor<4xf32> to tensor<*xf32>
  call @printMemrefF32(%r6.any) : (tensor<*xf32>) -> ()
  %r7.wide = tosa.cast %r7 : (tensor<4xi8>) -> tensor<4xi32>
  %r7.wide.any = tensor.cast %r7.wide : tensor<4xi32> to tensor<*xi32>
  call @printMemrefI32(%r7.wide.any) : (tensor<*xi32>) -> ()
  %r8.any = tensor.cast %r8 : tensor<4xi32> to tensor<*xi32>
  call @printMemrefI32(%r8.any) : (tensor<*xi32>) -> ()
  %r9.any = tensor.cast %r9 : tensor<1x1x1xi32> to tensor<*xi32>
  call @printMemrefI32(%r9.any) : (tensor<*xi32>) -> ()
  %r10.wide = tosa.cast %r10 : (tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi32>
  %r10.wide.any = tensor.cast %r10.wide : tensor<1x1x1x1xi32> to tensor<*xi32>
  call @printMemrefI32(%r10.wide.any) : (tensor<*xi32>) -> ()
  %r11.wide = tosa.cast %r11 : (tensor<4xi8>) -> tensor<4xi32>
  %r11.wide.any = tensor.cast %r11.wide : tensor<4xi32> to tensor<*xi32>
  call @printMemrefI32(%r11.wide.any) : (tensor<*xi32>) -> ()
  return
}
