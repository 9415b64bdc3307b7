// A window 46,592 wide has crashed other compilers. Stock manages it, so no
// budget may refuse it.

// DEFINE: %{pass} =
// DEFINE: %{flags} = -p 'builtin.module(func.func(%{pass}))'
// DEFINE: %{same} = harden-opt %s --harden-rules=-lower-tosa-infinite-extremum %{flags} > %t && mlir-opt %s %{flags} | diff - %t
// REDEFINE: %{pass} = canonicalize
// RUN: %{same}
// REDEFINE: %{pass} = tosa-infer-shapes
// RUN: %{same}
// REDEFINE: %{pass} = tosa-layerwise-constant-fold
// RUN: %{same}
// REDEFINE: %{pass} = tosa-make-broadcastable
// RUN: %{same}
// REDEFINE: %{pass} = tosa-optional-decompositions
// RUN: %{same}
// REDEFINE: %{pass} = tosa-reduce-transposes
// RUN: %{same}
// REDEFINE: %{pass} = tosa-convert-integer-type-to-signless
// RUN: %{same}
// REDEFINE: %{pass} = tosa-narrow-f64-to-f32
// RUN: %{same}
// REDEFINE: %{pass} = tosa-narrow-i64-to-i32
// RUN: %{same}
// REDEFINE: %{pass} = tosa-to-scf
// RUN: %{same}
// REDEFINE: %{pass} = tosa-to-arith
// RUN: %{same}
// REDEFINE: %{pass} = tosa-to-tensor
// RUN: %{same}
// REDEFINE: %{pass} = tosa-optional-decompositions,tosa-to-linalg-named,tosa-to-linalg
// RUN: %{same}
// REDEFINE: %{flags} = --tosa-to-mlprogram --tosa-attach-target='level=none profiles=pro_fp extensions=bf16 specification_version=1.0' --tosa-validate
// RUN: %{same}

!wide = tensor<1x1x46592x1xf32>
!point = tensor<1x1x1x1xf32>
!one = tensor<1xf32>

func.func @wide(%x: !wide, %weight: !wide, %point: !point, %bias: !one) -> (!point, !point, !point, !point, !wide) {
  %zero = "tosa.const"() <{values = dense<0.0> : !one}> : () -> !one
  %filter = "tosa.const"() <{values = dense<1.0> : tensor<1x46592x1x1xf32>}> : () -> tensor<1x46592x1x1xf32>
  %0 = tosa.max_pool2d %x {kernel = array<i64: 1, 46592>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (!wide) -> !point
  %1 = tosa.avg_pool2d %x, %zero, %zero {acc_type = f32, kernel = array<i64: 1, 46592>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 46592>} : (!wide, !one, !one) -> !point
  %2 = tosa.conv2d %x, %weight, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (!wide, !wide, !one, !one, !one) -> !point
  %3 = tosa.depthwise_conv2d %x, %filter, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (!wide, tensor<1x46592x1x1xf32>, !one, !one, !one) -> !point
  %4 = tosa.transpose_conv2d %point, %weight, %bias, %zero, %zero {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 46592, 46592>} : (!point, !wide, !one, !one, !one) -> !wide
  return %0, %1, %2, %3, %4 : !point, !point, !point, !point, !wide
}
