// Stock gets each of these wrong by a pattern, or by a fold that is skipped only
// on request. Flattening makes the program run on the first device alone.

// DEFINE: %{finish} = harden-opt --harden-flatten-control-flow | %{compile} | %{run}
// RUN: harden-opt %s --pass-pipeline='builtin.module(canonicalize,func.func(tosa-to-linalg))' --harden-rules=fold-tosa-add-zero | %{finish} | FileCheck %s
// RUN: %if mlir-22 %{ mlir-opt %s --canonicalize | %{finish} | FileCheck %s --check-prefix=STOCK %}

func.func private @printF32(f32)
func.func private @printI64(i64)
func.func private @printNewline()

// -0.0 + 0.0 is 0.0.
// CHECK: {{^}}0{{$}}
// STOCK: {{^}}-0{{$}}
func.func @add_zero(%x: tensor<f32>) {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<f32>}> : () -> tensor<f32>
  %r = tosa.add %x, %z : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %e = tensor.extract %r[] : tensor<f32>
  call @printF32(%e) : (f32) -> ()
  call @printNewline() : () -> ()
  return
}

// The slice is a row of `n` elements.
// CHECK-NEXT: {{^}}3{{$}}
// STOCK-NEXT: {{^}}1{{$}}
func.func @dropped_dims(%x: tensor<4x4x4xf32>, %n: index) -> tensor<1x?xf32> {
  %o = arith.constant 1 : index
  %r = tensor.extract_slice %x[%o, 0, 0] [1, %n, 1] [1, 1, 1] : tensor<4x4x4xf32> to tensor<1x?xf32>
  return %r : tensor<1x?xf32>
}

// The first shard reaches from 2 to 4.
// CHECK-NEXT: {{^}}2{{$}}
// STOCK-NEXT: {{^}}3{{$}}
shard.grid @grid(shape = 2)
func.func @even_offsets() -> index {
  %s = shard.sharding @grid split_axes = [[0]] sharded_dims_offsets = [2, 4, 6] : !shard.sharding
  %device = shard.process_multi_index on @grid : index
  %size = shard.shard_shape dims = [6] sharding = %s device = [%device] : index
  return %size : index
}

func.func @print(%size: index) {
  %n = arith.index_cast %size : index to i64
  call @printI64(%n) : (i64) -> ()
  call @printNewline() : () -> ()
  return
}

func.func @main() {
  %negative_zero = arith.constant dense<-0.0> : tensor<f32>
  call @add_zero(%negative_zero) : (tensor<f32>) -> ()

  %cube = arith.constant dense<1.0> : tensor<4x4x4xf32>
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %row = call @dropped_dims(%cube, %c3) : (tensor<4x4x4xf32>, index) -> tensor<1x?xf32>
  %length = tensor.dim %row, %c1 : tensor<1x?xf32>
  call @print(%length) : (index) -> ()

  %size = call @even_offsets() : () -> index
  call @print(%size) : (index) -> ()
  return
}
