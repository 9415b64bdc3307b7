// Stock's verifier gets through none of these ops.

// RUN: harden-opt %s | mlir-opt --canonicalize | %lower_and_run | FileCheck %s
// RUN: harden-opt %s --tosa-optional-decompositions --canonicalize --tosa-infer-shapes --tosa-layerwise-constant-fold --harden-export --canonicalize | %lower_and_run | FileCheck %s

!per_axis = tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>

func.func private @printMemrefI32(tensor<*xi32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}

// CHECK: [16]
func.func @zero_point_in_resource(%x: tensor<1x1x1xi8>) {
  %seven = "tosa.const"() <{values = dense_resource<seven> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.matmul %x, %x, %seven, %seven : (tensor<1x1x1xi8>, tensor<1x1x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1xi32>
  %any = tensor.cast %r : tensor<1x1x1xi32> to tensor<*xi32>
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  return
}

// CHECK: [9, 9, 3, 9, 9]
func.func @computed_padding(%x: tensor<1xi32>) {
  %ones = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %twos = tosa.add_shape %ones, %ones : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %nine = "tosa.const"() <{values = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.pad %x, %twos, %nine : (tensor<1xi32>, !tosa.shape<2>, tensor<1xi32>) -> tensor<5xi32>
  %any = tensor.cast %r : tensor<5xi32> to tensor<*xi32>
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  return
}

// CHECK: [3, -5]
func.func @per_axis(%x: tensor<2xi8>) {
  %q = quant.scast %x : tensor<2xi8> to !per_axis
  %c = tosa.clamp %q {max_val = 5 : i8, min_val = -5 : i8} : (!per_axis) -> !per_axis
  %r = quant.scast %c : !per_axis to tensor<2xi8>
  %wide = tosa.cast %r : (tensor<2xi8>) -> tensor<2xi32>
  %any = tensor.cast %wide : tensor<2xi32> to tensor<*xi32>
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  return
}

func.func @main() {
  %a = "tosa.const"() <{values = dense<3> : tensor<1x1x1xi8>}> : () -> tensor<1x1x1xi8>
  call @zero_point_in_resource(%a) : (tensor<1x1x1xi8>) -> ()
  %b = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  call @computed_padding(%b) : (tensor<1xi32>) -> ()
  %c = "tosa.const"() <{values = dense<[3, -9]> : tensor<2xi8>}> : () -> tensor<2xi8>
  call @per_axis(%c) : (tensor<2xi8>) -> ()
  return
}
{-# dialect_resources: {builtin: {seven: "0x0100000007"}} #-}
