// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize --cse --loop-invariant-code-motion | FileCheck %s
// RUN: harden-opt %s --split-input-file --remove-dead-values | FileCheck %s --check-prefix=LIVE
// RUN: harden-opt %s --split-input-file --harden-rules=-fold-shard-memref-effects --canonicalize --cse > %t
// RUN: mlir-opt %s --split-input-file --canonicalize --cse | diff - %t

shard.grid @g(shape = 2)
// CHECK-LABEL: @unused_result
// CHECK: memref.load
// CHECK-NEXT: shard.update_halo
// CHECK-NEXT: memref.load
// LIVE-LABEL: @unused_result
// LIVE: shard.update_halo
func.func @unused_result(%m: memref<6xf32>, %i: index) -> (f32, f32) {
  %before = memref.load %m[%i] : memref<6xf32>
  // expected-remark @+1 {{would be taken for dead, but writes the halos of its memref [fold-shard-memref-effects]}}
  %0 = shard.update_halo %m on @g split_axes = [[0]] halo_sizes = [1, 1] : memref<6xf32>
  %after = memref.load %m[%i] : memref<6xf32>
  return %before, %after : f32, f32
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @neither_merged_nor_hoisted
// CHECK: affine.for
// CHECK: shard.all_reduce
// CHECK: shard.update_halo
// CHECK: shard.all_reduce
func.func @neither_merged_nor_hoisted(%m: memref<6xf32>, %n: index) {
  affine.for %i = 0 to %n {
    %0 = shard.all_reduce %m on @g grid_axes = [0] : memref<6xf32> -> memref<6xf32>
    %1 = shard.update_halo %m on @g split_axes = [[0]] halo_sizes = [1, 1] : memref<6xf32>
    memref.copy %0, %1 : memref<6xf32> to memref<6xf32>
    %2 = shard.all_reduce %m on @g grid_axes = [0] : memref<6xf32> -> memref<6xf32>
    memref.copy %2, %m : memref<6xf32> to memref<6xf32>
  }
  return
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @copy
// CHECK: shard.all_reduce
func.func @copy(%m: memref<6xf32>) -> memref<6xf32> {
  // expected-remark @+1 {{would be replaced by its memref, not by a copy [fold-shard-memref-effects]}}
  %0 = shard.all_reduce %m on @g : memref<6xf32> -> memref<6xf32>
  return %0 : memref<6xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @dead
// CHECK-NEXT: return
func.func @dead(%m: memref<6xf32>, %t: tensor<6xf32>) {
  %0 = shard.update_halo %t on @g split_axes = [[0]] halo_sizes = [1, 1] : tensor<6xf32>
  %1 = shard.update_halo %m on @g split_axes = [[0]] halo_sizes = [0, 0] : memref<6xf32>
  %2 = shard.all_reduce %m on @g grid_axes = [0] : memref<6xf32> -> memref<6xf32>
  return
}
