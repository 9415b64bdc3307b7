// A convolution is lowered only with a static weight and bias. So after inference
// the weight is given its 3 channels, and then all that follows from it.

// RUN: harden-opt %s --tosa-infer-shapes | sed 's/<?x1x1x1x/<3x1x1x1x/g' \
// RUN: | harden-opt --canonicalize | sed 's/?/3/g' | %lower_and_run | FileCheck %s

func.func private @printMemrefF32(tensor<*xf32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}

// CHECK: [12, 14, 16]
func.func @broadcast_bias(%x: tensor<1x1x1x1xf32>, %w: tensor<?x1x1x1xf32>) {
  %b = "tosa.const"() <{values = dense<10.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %x, %w, %b, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<?x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x?xf32>
  %r.any = tensor.cast %r : tensor<1x1x1x?xf32> to tensor<*xf32>
  call @printMemrefF32(%r.any) : (tensor<*xf32>) -> ()
  return
}

func.func @main() {
  %x = "tosa.const"() <{values = dense<2.0> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %w = "tosa.const"() <{values = dense<[[[[1.0]]], [[[2.0]]], [[[3.0]]]]> : tensor<3x1x1x1xf32>}> : () -> tensor<3x1x1x1xf32>
  %weight = tensor.cast %w : tensor<3x1x1x1xf32> to tensor<?x1x1x1xf32>
  call @broadcast_bias(%x, %weight) : (tensor<1x1x1x1xf32>, tensor<?x1x1x1xf32>) -> ()
  return
}
