// Each function holds an op that is repaired ahead of bufferization.

// DEFINE: %{first} =
// Later releases than MLIR 22 take no operand for a static size.
// RUN: %if mlir-22 %{ cat %} %else %{ sed 's/.one, \(.two\), .two]/1, \1, 2]/' %} %s > %t.mlir
// DEFINE: %{run} = harden-opt %t.mlir --harden-repair=all %{first} \
// DEFINE:   --one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map' \
// DEFINE:   --canonicalize --convert-linalg-to-loops --expand-strided-metadata --lower-affine \
// DEFINE:   --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// DEFINE: | mlir-runner --entry-point-result=void --shared-libs=%llvm_lib/libmlir_runner_utils.so,%llvm_lib/libmlir_c_runner_utils.so \
// DEFINE: | FileCheck %s
// RUN: %{run}
// REDEFINE: %{first} = --convert-tensor-to-linalg
// RUN: %{run}

func.func private @printMemrefI32(tensor<*xi32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}

// CHECK: sizes = [2, 3]
// CHECK-NEXT: [9, 4, 5],
// CHECK-NEXT: [9, 9, 9]
func.func @negative_pad(%x: tensor<2x3xi32>) {
  %nine = arith.constant 9 : i32
  %r = tensor.pad %x low[-1, 1] high[1, -1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %nine : i32
  } : tensor<2x3xi32> to tensor<2x3xi32>
  %p = tensor.cast %r : tensor<2x3xi32> to tensor<*xi32>
  call @printMemrefI32(%p) : (tensor<*xi32>) -> ()
  return
}

// The padding depends on its index, and the crop may pass the end of the source.
// CHECK: sizes = [4]
// CHECK-NEXT: [3, 4, 2, 3]
// CHECK: sizes = [1]
// CHECK-NEXT: [0]
func.func @negative_pad_dynamic(%x: tensor<?xi32>, %high: index) {
  %low = arith.constant -2 : index
  %r = tensor.pad %x low[%low] high[%high] {
  ^bb0(%i: index):
    %v = arith.index_cast %i : index to i32
    tensor.yield %v : i32
  } : tensor<?xi32> to tensor<?xi32>
  %p = tensor.cast %r : tensor<?xi32> to tensor<*xi32>
  call @printMemrefI32(%p) : (tensor<*xi32>) -> ()
  return
}

// CHECK: sizes = [3]
// CHECK-NEXT: [0, 1, 2]
func.func @source_cropped_away(%x: tensor<4xi32>) {
  %r = tensor.pad %x low[5] high[-6] {
  ^bb0(%i: index):
    %v = arith.index_cast %i : index to i32
    tensor.yield %v : i32
  } : tensor<4xi32> to tensor<3xi32>
  %p = tensor.cast %r : tensor<3xi32> to tensor<*xi32>
  call @printMemrefI32(%p) : (tensor<*xi32>) -> ()
  return
}

// CHECK: sizes = [6]
// CHECK-NEXT: [9, 9, 1, 2, 3, 4]
func.func @empty_inputs(%x: tensor<4xi32>, %none: tensor<0xi32>) {
  %nine = arith.constant 9 : i32
  %padding = tensor.pad %none low[2] high[0] {
  ^bb0(%i: index):
    tensor.yield %nine : i32
  } : tensor<0xi32> to tensor<2xi32>
  %r = tensor.concat dim(0) %padding, %none, %x, %none, %none : (tensor<2xi32>, tensor<0xi32>, tensor<4xi32>, tensor<0xi32>, tensor<0xi32>) -> tensor<6xi32>
  %p = tensor.cast %r : tensor<6xi32> to tensor<*xi32>
  call @printMemrefI32(%p) : (tensor<*xi32>) -> ()
  return
}

// CHECK: sizes = [4]
// CHECK-NEXT: [1, 2, 3, 4]
func.func @empty_dynamic_input(%x: tensor<4xi32>, %none: tensor<0xi32>) {
  %all = tensor.cast %x : tensor<4xi32> to tensor<?xi32>
  %rest = tensor.cast %none : tensor<0xi32> to tensor<?xi32>
  %r = tensor.concat dim(0) %all, %rest : (tensor<?xi32>, tensor<?xi32>) -> tensor<4xi32>
  %p = tensor.cast %r : tensor<4xi32> to tensor<*xi32>
  call @printMemrefI32(%p) : (tensor<*xi32>) -> ()
  return
}

// CHECK: sizes = [2, 0, 6]
// CHECK: sizes = [2, 0]
func.func @no_elements(%x: tensor<2x0x?xi32>) {
  %c = tensor.concat dim(2) %x, %x : (tensor<2x0x?xi32>, tensor<2x0x?xi32>) -> tensor<2x0x?xi32>
  %p = tensor.cast %c : tensor<2x0x?xi32> to tensor<*xi32>
  call @printMemrefI32(%p) : (tensor<*xi32>) -> ()
  %r = tensor.collapse_shape %x [[0], [1, 2]] : tensor<2x0x?xi32> into tensor<2x?xi32>
  %q = tensor.cast %r : tensor<2x?xi32> to tensor<*xi32>
  call @printMemrefI32(%q) : (tensor<*xi32>) -> ()
  return
}

// CHECK: sizes = [1, 2, 2]
// CHECK-NEXT: [1, 2],
// CHECK-NEXT: [3, 4]
func.func @operand_for_static_size(%x: tensor<?xi32>, %one: index, %two: index) {
  %r = tensor.expand_shape %x [[0, 1, 2]] output_shape [%one, %two, %two] : tensor<?xi32> into tensor<1x?x2xi32>
  %p = tensor.cast %r : tensor<1x?x2xi32> to tensor<*xi32>
  call @printMemrefI32(%p) : (tensor<*xi32>) -> ()
  return
}

// CHECK: sizes = [1, 1]
// CHECK-NEXT: [7]
func.func @through_rank_0(%x: tensor<?xi32>, %one: index) {
  %scalar = tensor.collapse_shape %x [] : tensor<?xi32> into tensor<i32>
  %r = tensor.expand_shape %scalar [] output_shape [%one, 1] : tensor<i32> into tensor<?x1xi32>
  %p = tensor.cast %r : tensor<?x1xi32> to tensor<*xi32>
  call @printMemrefI32(%p) : (tensor<*xi32>) -> ()
  return
}

// CHECK: sizes = [2, 2, 2]
// CHECK-NEXT: [6, 2],
// CHECK-NEXT: [8, 4]
// CHECK-NEXT: [5, 6],
// CHECK-NEXT: [7, 8]
func.func @slice_strides(%x: tensor<2x2x2xi32>, %n: index) {
  %column = tensor.extract_slice %x[1, 0, 1] [1, 2, 1] [1, 1, 4] : tensor<2x2x2xi32> to tensor<1x2xi32>
  %r = tensor.insert_slice %column into %x[0, 0, 0] [1, 2, 1] [%n, 1, %n] : tensor<1x2xi32> into tensor<2x2x2xi32>
  %p = tensor.cast %r : tensor<2x2x2xi32> to tensor<*xi32>
  call @printMemrefI32(%p) : (tensor<*xi32>) -> ()
  return
}

// CHECK: [1065353216, -1073741824]
func.func @bitcast(%x: tensor<?xf32>) {
  %u = tensor.bitcast %x : tensor<?xf32> to tensor<?xui32>
  %r = tensor.bitcast %u : tensor<?xui32> to tensor<2xi32>
  %p = tensor.cast %r : tensor<2xi32> to tensor<*xi32>
  call @printMemrefI32(%p) : (tensor<*xi32>) -> ()
  return
}

// Columns 2 and 0 are gathered, and scattered to columns 0 and 1.
// CHECK: sizes = [2, 2]
// CHECK-NEXT: [3, 6],
// CHECK-NEXT: [1, 4]
// CHECK: sizes = [2, 3]
// CHECK-NEXT: [3, 1, 3],
// CHECK-NEXT: [6, 4, 6]
// CHECK: sizes = [2, 1, 1]
// CHECK-NEXT: [6]
// CHECK-NEXT: [2]
func.func @gather_and_scatter(%x: tensor<?x3xi32>, %from: tensor<?x1xi8>, %to: tensor<?x1xindex>) {
  %columns = tensor.gather %x[%from] gather_dims([1]) : (tensor<?x3xi32>, tensor<?x1xi8>) -> tensor<?x?xi32>
  %p = tensor.cast %columns : tensor<?x?xi32> to tensor<*xi32>
  call @printMemrefI32(%p) : (tensor<*xi32>) -> ()
  %r = tensor.scatter %columns into %x[%to] scatter_dims([1]) unique : (tensor<?x?xi32>, tensor<?x3xi32>, tensor<?x1xindex>) -> tensor<?x3xi32>
  %q = tensor.cast %r : tensor<?x3xi32> to tensor<*xi32>
  call @printMemrefI32(%q) : (tensor<*xi32>) -> ()
  %points = arith.constant dense<[[1, 2], [0, 1]]> : tensor<2x2xindex>
  %elements = tensor.gather %x[%points] gather_dims([0, 1]) : (tensor<?x3xi32>, tensor<2x2xindex>) -> tensor<2x1x1xi32>
  %s = tensor.cast %elements : tensor<2x1x1xi32> to tensor<*xi32>
  call @printMemrefI32(%s) : (tensor<*xi32>) -> ()
  return
}

func.func @main() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  %matrix = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %four = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %some = tensor.cast %four : tensor<4xi32> to tensor<?xi32>
  %seven = arith.constant dense<7> : tensor<1xi32>
  %single = tensor.cast %seven : tensor<1xi32> to tensor<?xi32>
  %none = tensor.empty() : tensor<0xi32>
  %flat = tensor.empty(%three) : tensor<2x0x?xi32>
  %cube = arith.constant dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]> : tensor<2x2x2xi32>
  %pair = arith.constant dense<[1.0, -2.0]> : tensor<2xf32>
  %floats = tensor.cast %pair : tensor<2xf32> to tensor<?xf32>
  %rows = tensor.cast %matrix : tensor<2x3xi32> to tensor<?x3xi32>
  %a = arith.constant dense<[[2], [0]]> : tensor<2x1xi8>
  %from = tensor.cast %a : tensor<2x1xi8> to tensor<?x1xi8>
  %b = arith.constant dense<[[0], [1]]> : tensor<2x1xindex>
  %to = tensor.cast %b : tensor<2x1xindex> to tensor<?x1xindex>

  call @negative_pad(%matrix) : (tensor<2x3xi32>) -> ()
  call @negative_pad_dynamic(%some, %two) : (tensor<?xi32>, index) -> ()
  call @negative_pad_dynamic(%single, %two) : (tensor<?xi32>, index) -> ()
  call @source_cropped_away(%four) : (tensor<4xi32>) -> ()
  call @empty_inputs(%four, %none) : (tensor<4xi32>, tensor<0xi32>) -> ()
  call @empty_dynamic_input(%four, %none) : (tensor<4xi32>, tensor<0xi32>) -> ()
  call @no_elements(%flat) : (tensor<2x0x?xi32>) -> ()
  call @operand_for_static_size(%some, %one, %two) : (tensor<?xi32>, index, index) -> ()
  call @through_rank_0(%single, %one) : (tensor<?xi32>, index) -> ()
  call @slice_strides(%cube, %three) : (tensor<2x2x2xi32>, index) -> ()
  call @bitcast(%floats) : (tensor<?xf32>) -> ()
  call @gather_and_scatter(%rows, %from, %to) : (tensor<?x3xi32>, tensor<?x1xi8>, tensor<?x1xindex>) -> ()
  return
}
