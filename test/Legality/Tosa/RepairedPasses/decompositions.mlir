// RUN: harden-opt %s --tosa-optional-decompositions --canonicalize | %lower_and_run | FileCheck %s

func.func private @printMemrefF32(tensor<*xf32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}
func.func private @printMemrefI32(tensor<*xi32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}

// The infinity reaches only the output that reads it.
// CHECK: [inf, 0.5, 2.5]
func.func @short_kernel(%x: tensor<1x1x2x1xf32>) {
  %w = "tosa.const"() <{values = dense<[[[[1.0]]]]> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %b = "tosa.const"() <{values = dense<[0.5]> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zi = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zw = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %x, %w, %b, %zi, %zw {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>, local_bound = true} : (tensor<1x1x2x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x3x1xf32>
  %r.shape = tosa.const_shape {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r.flat = tosa.reshape %r, %r.shape : (tensor<1x1x3x1xf32>, !tosa.shape<1>) -> tensor<3xf32>
  %r.flat.any = tensor.cast %r.flat : tensor<3xf32> to tensor<*xf32>
  call @printMemrefF32(%r.flat.any) : (tensor<*xf32>) -> ()
  return
}

// Both axes have phases of two lengths, and are cropped and padded.
// CHECK: [0.5, 5.5, 6.5, 7.5, 18.5, 12.5, 0.5, 12.5, 16.5, 20.5, inf, inf, 0.5, 15.5, 18.5, 21.5, inf, inf, 0.5, 27.5, 30.5, 33.5, inf, inf, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 20.5, 24.5, 28.5, 57.5, 30.5, 0.5, 42.5, 52.5, 62.5, 124.5, 64.5, 0.5, 30.5, 36.5, 42.5, 83.5, 42.5, 0.5, 54.5, 60.5, 66.5, 135.5, 70.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]
func.func @long_kernel(%x: tensor<?x2x2x1xf32>) {
  %w = "tosa.const"() <{values = dense<[[[[1.0], [2.0], [3.0], [4.0]], [[5.0], [6.0], [7.0], [8.0]], [[9.0], [10.0], [11.0], [12.0]]]]> : tensor<1x3x4x1xf32>}> : () -> tensor<1x3x4x1xf32>
  %b = "tosa.const"() <{values = dense<[0.5]> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zi = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zw = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %x, %w, %b, %zi, %zw {acc_type = f32, out_pad = array<i64: -1, 1, 1, -2>, stride = array<i64: 2, 3>, local_bound = true} : (tensor<?x2x2x1xf32>, tensor<1x3x4x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x5x6x1xf32>
  %r.shape = tosa.const_shape {values = dense<60> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r.flat = tosa.reshape %r, %r.shape : (tensor<?x5x6x1xf32>, !tosa.shape<1>) -> tensor<60xf32>
  %r.flat.any = tensor.cast %r.flat : tensor<60xf32> to tensor<*xf32>
  call @printMemrefF32(%r.flat.any) : (tensor<*xf32>) -> ()
  return
}

// The weight is padded with its own zero point, and the bias is narrower than the result.
// CHECK: [1, 899, 701, 3599, 1, -1201, -399, -1601, 1, -1, 1, -1, 1, -1, 1, -1, 1, 14, 0, -17, 1, 17, 7, 23]
func.func @int16(%x: tensor<1x2x2x1xi16>) {
  %w = "tosa.const"() <{values = dense<[[[[1], [2], [3]]], [[[-4], [5], [6]]]]> : tensor<2x1x3x1xi8>}> : () -> tensor<2x1x3x1xi8>
  %b = "tosa.const"() <{values = dense<[1, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %zi = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %zw = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.transpose_conv2d %x, %w, %b, %zi, %zw {acc_type = i48, out_pad = array<i64: 0, 0, -1, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x1xi16>, tensor<2x1x3x1xi8>, tensor<2xi32>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x3x4x2xi48>
  %r.shape = tosa.const_shape {values = dense<24> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r.flat = tosa.reshape %r, %r.shape : (tensor<1x3x4x2xi48>, !tosa.shape<1>) -> tensor<24xi48>
  %r.flat.wide = tosa.cast %r.flat : (tensor<24xi48>) -> tensor<24xi32>
  %r.flat.wide.any = tensor.cast %r.flat.wide : tensor<24xi32> to tensor<*xi32>
  call @printMemrefI32(%r.flat.wide.any) : (tensor<*xi32>) -> ()
  return
}

// Both zero points are arguments.
// CHECK: [-52511, -20273, -40006, -19588, -19974, 1]
func.func @runtime_zero_points(%x: tensor<1x1x2x2xi8>, %zi: tensor<1xi8>, %zw: tensor<1xi8>) {
  %w = "tosa.const"() <{values = dense<[[[[127, -128], [1, 2], [3, 4]]]]> : tensor<1x1x3x2xi8>}> : () -> tensor<1x1x3x2xi8>
  %b = "tosa.const"() <{values = dense<[1]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.transpose_conv2d %x, %w, %b, %zi, %zw {acc_type = i32, out_pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 2>} : (tensor<1x1x2x2xi8>, tensor<1x1x3x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x6x1xi32>
  %r.shape = tosa.const_shape {values = dense<6> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r.flat = tosa.reshape %r, %r.shape : (tensor<1x1x6x1xi32>, !tosa.shape<1>) -> tensor<6xi32>
  %r.flat.any = tensor.cast %r.flat : tensor<6xi32> to tensor<*xi32>
  call @printMemrefI32(%r.flat.any) : (tensor<*xi32>) -> ()
  return
}

// The padding counts as the zero point.
// CHECK: [1, 10, -7, 30, -269, 685]
func.func @padded_depthwise(%x: tensor<1x1x2x1xi8>) {
  %w = "tosa.const"() <{values = dense<[[[[2, -5]]]]> : tensor<1x1x1x2xi8>}> : () -> tensor<1x1x1x2xi8>
  %b = "tosa.const"() <{values = dense<[1, 10]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %zi = "tosa.const"() <{values = dense<7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.depthwise_conv2d %x, %w, %b, %zi, %zw {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xi8>, tensor<1x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x2xi32>
  %r.shape = tosa.const_shape {values = dense<6> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r.flat = tosa.reshape %r, %r.shape : (tensor<1x1x3x2xi32>, !tosa.shape<1>) -> tensor<6xi32>
  %r.flat.any = tensor.cast %r.flat : tensor<6xi32> to tensor<*xi32>
  call @printMemrefI32(%r.flat.any) : (tensor<*xi32>) -> ()
  return
}

// The zero point has its top bit set.
// CHECK: [-393, 111]
func.func @unsigned_zero_point(%x: tensor<1x1x2x1xui8>) {
  %w = "tosa.const"() <{values = dense<[[[[2]]]]> : tensor<1x1x1x1xi8>}> : () -> tensor<1x1x1x1xi8>
  %b = "tosa.const"() <{values = dense<[1]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %zi = "tosa.const"() <{values = dense<200> : tensor<1xui8>}> : () -> tensor<1xui8>
  %zw = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.depthwise_conv2d %x, %w, %b, %zi, %zw {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xui8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xui8>, tensor<1xi8>) -> tensor<1x1x2x1xi32>
  %r.shape = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r.flat = tosa.reshape %r, %r.shape : (tensor<1x1x2x1xi32>, !tosa.shape<1>) -> tensor<2xi32>
  %r.flat.any = tensor.cast %r.flat : tensor<2xi32> to tensor<*xi32>
  call @printMemrefI32(%r.flat.any) : (tensor<*xi32>) -> ()
  return
}

func.func @main() {
  %short_kernel = "tosa.const"() <{values = dense<[[[[0x7F800000], [2.0]]]]> : tensor<1x1x2x1xf32>}> : () -> tensor<1x1x2x1xf32>
  call @short_kernel(%short_kernel) : (tensor<1x1x2x1xf32>) -> ()
  %long_kernel = "tosa.const"() <{values = dense<[[[[1.0], [2.0]], [[3.0], [0x7F800000]]], [[[4.0], [5.0]], [[6.0], [7.0]]]]> : tensor<2x2x2x1xf32>}> : () -> tensor<2x2x2x1xf32>
  %long_kernel.any = tensor.cast %long_kernel : tensor<2x2x2x1xf32> to tensor<?x2x2x1xf32>
  call @long_kernel(%long_kernel.any) : (tensor<?x2x2x1xf32>) -> ()
  %int16 = "tosa.const"() <{values = dense<[[[[300], [-400]], [[5], [6]]]]> : tensor<1x2x2x1xi16>}> : () -> tensor<1x2x2x1xi16>
  call @int16(%int16) : (tensor<1x2x2x1xi16>) -> ()
  %runtime_zero_points = "tosa.const"() <{values = dense<[[[[-128, 127], [3, 4]]]]> : tensor<1x1x2x2xi8>}> : () -> tensor<1x1x2x2xi8>
  %runtime_zero_points.zi = "tosa.const"() <{values = dense<100> : tensor<1xi8>}> : () -> tensor<1xi8>
  %runtime_zero_points.zw = "tosa.const"() <{values = dense<-100> : tensor<1xi8>}> : () -> tensor<1xi8>
  call @runtime_zero_points(%runtime_zero_points, %runtime_zero_points.zi, %runtime_zero_points.zw) : (tensor<1x1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> ()
  %padded_depthwise = "tosa.const"() <{values = dense<[[[[3], [-128]]]]> : tensor<1x1x2x1xi8>}> : () -> tensor<1x1x2x1xi8>
  call @padded_depthwise(%padded_depthwise) : (tensor<1x1x2x1xi8>) -> ()
  %unsigned_zero_point = "tosa.const"() <{values = dense<[[[[3], [255]]]]> : tensor<1x1x2x1xui8>}> : () -> tensor<1x1x2x1xui8>
  call @unsigned_zero_point(%unsigned_zero_point) : (tensor<1x1x2x1xui8>) -> ()
  return
}
