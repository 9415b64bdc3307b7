// RUN: %python -B %S/../Inputs/ranks.py %s | FileCheck %s --match-full-lines

// Two updates of one tensor do not see each other.
// CHECK:      rank 0: [0, 1, 2, 11] [0, 1, 2, 10] [0, 1, 2, 3]
// CHECK-NEXT: rank 1: [2, 11, 12, 13] [10, 11, 12, 13] [10, 11, 12, 13]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [1, 1] : tensor<4xi32>
  %1 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [0, 1] : tensor<4xi32>
  return %0, %1, %x : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}

// -----

// An element that is read from an updated halo is the new one.
// CHECK-NEXT: rank 0: [11]
// CHECK-NEXT: rank 1: [13]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<4xi32>) -> i32 {
  %c3 = arith.constant 3 : index
  %0 = shard.update_halo %x on @g split_axes = [[0]] halo_sizes = [1, 1] : tensor<4xi32>
  %1 = tensor.extract %0[%c3] : tensor<4xi32>
  return %1 : i32
}

// -----

// A collective reads its operand even if another op has reused the buffer.
// CHECK-NEXT: rank 0: [0, 2, 10, 12] [-1, 2] [0, 2, 10, 12]
// CHECK-NEXT: rank 1: [0, 2, 10, 12] [-1, 12] [0, 2, 10, 12]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<2xi32>) -> (tensor<4xi32>, tensor<2xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %minus = arith.constant -1 : i32
  %last = tensor.extract %x[%c1] : tensor<2xi32>
  %next = arith.addi %last, %one : i32
  %y = tensor.insert %next into %x[%c1] : tensor<2xi32>
  %0 = shard.all_gather %y on @g grid_axes = [0] gather_axis = 0 : tensor<2xi32> -> tensor<4xi32>
  %1 = tensor.insert %minus into %y[%c0] : tensor<2xi32>
  %2 = shard.all_gather %y on @g grid_axes = [0] gather_axis = 0 : tensor<2xi32> -> tensor<4xi32>
  return %0, %1, %2 : tensor<4xi32>, tensor<2xi32>, tensor<4xi32>
}

// -----

// Results with a layout and with a memory space.
// CHECK-NEXT: rank 0: [10, 12, 14, 16] [16]
// CHECK-NEXT: rank 1: [10, 12, 14, 16] [16]
!strided = memref<2x2xi32, strided<[?, 3], offset: 1>>
shard.grid @g(shape = 2)
func.func @f(%x: memref<2x2xi32>) -> (memref<2x2xi32>, i32) {
  %c1 = arith.constant 1 : index
  %0 = shard.all_reduce %x on @g grid_axes = [0] : memref<2x2xi32> -> !strided
  %1 = shard.all_reduce %x on @g grid_axes = [0] : memref<2x2xi32> -> memref<2x2xi32, 1>
  %2 = memref.load %1[%c1, %c1] : memref<2x2xi32, 1>
  memref.copy %0, %x : !strided to memref<2x2xi32>
  return %x, %2 : memref<2x2xi32>, i32
}

// -----

// Conversions for which `arith` has no cast.
// CHECK-NEXT: rank 0: [10.0, 12.0] [11.0]
// CHECK-NEXT: rank 1: [10.0, 12.0] [11.0]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<2xf16>) -> (tensor<2xf32>, f32) {
  %c1 = arith.constant 1 : index
  %0 = shard.all_reduce %x on @g grid_axes = [0] : tensor<2xf16> -> tensor<2xbf16>
  %1 = arith.extf %0 : tensor<2xbf16> to tensor<2xf32>
  %2 = shard.all_reduce %x on @g grid_axes = [0] reduction = product : tensor<2xf16> -> tensor<2xcomplex<f32>>
  %3 = tensor.extract %2[%c1] : tensor<2xcomplex<f32>>
  %4 = complex.re %3 : complex<f32>
  return %1, %4 : tensor<2xf32>, f32
}

// -----

// Only rank 0 divides 0 by 0 for the first maximum, and only rank 1 for the second.
// CHECK-NEXT: rank 0: [nan, nan]
// CHECK-NEXT: rank 1: [nan, nan]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<2xf32>) -> tensor<2xf32> {
  %zeros = arith.constant dense<[0.0, 11.0]> : tensor<2xf32>
  %0 = arith.subf %x, %zeros : tensor<2xf32>
  %1 = arith.divf %0, %0 : tensor<2xf32>
  %2 = linalg.max ins(%1, %x : tensor<2xf32>, tensor<2xf32>) outs(%x : tensor<2xf32>) -> tensor<2xf32>
  %3 = shard.all_reduce %2 on @g grid_axes = [0] reduction = max : tensor<2xf32> -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

// -----

// More all-reduces than MPICH has communicators.
// CHECK-NEXT: rank 0: [3000]
shard.grid @g(shape = 1)
func.func @f(%x: memref<i32>) -> memref<i32> {
  %one = arith.constant 1 : i32
  affine.for %i = 0 to 3000 {
    %0 = shard.all_reduce %x on @g grid_axes = [0] : memref<i32> -> memref<i32>
    %1 = memref.load %0[] : memref<i32>
    %2 = arith.addi %1, %one : i32
    memref.store %2, %x[] : memref<i32>
  }
  return %x : memref<i32>
}

// -----

// Shard shapes with halos, with dynamic offsets after a whole dimension, and
// with offsets and an uneven dynamic size along two axes.
// CHECK-NEXT: rank 0: [7] [5] [3] [1] [1]
// CHECK-NEXT: rank 1: [7] [5] [5] [3] [2]
// CHECK-NEXT: rank 2: [7] [5] [3] [2] [1]
// CHECK-NEXT: rank 3: [7] [5] [5] [4] [2]
shard.grid @g(shape = 2x2)
func.func @f() -> (index, index, index, index, index) {
  %two = arith.constant 2 : i64
  %three = arith.constant 3 : i64
  %six = arith.constant 6 : index
  %i:2 = shard.process_multi_index on @g : index, index
  %halos = shard.sharding @g split_axes = [[0]] halo_sizes = [1, %two] : !shard.sharding
  %0 = shard.shard_shape dims = [8] sharding = %halos device = [%i#0, %i#1] : index
  %second = shard.sharding @g split_axes = [[], [1]] sharded_dims_offsets = [0, %three, 8] : !shard.sharding
  %1:2 = shard.shard_shape dims = [5, 8] sharding = %second device = [%i#0, %i#1] : index, index
  %both = shard.sharding @g split_axes = [[1, 0]] sharded_dims_offsets = [0, 1, 3, 6, 10] : !shard.sharding
  %2 = shard.shard_shape dims = [10] sharding = %both device = [%i#0, %i#1] : index
  %even = shard.sharding @g split_axes = [[0, 1]] : !shard.sharding
  %3 = shard.shard_shape dims = [%six] sharding = %even device = [%i#0, %i#1] : index
  return %0, %1#0, %1#1, %2, %3 : index, index, index, index, index
}

// -----

// MPI ops on a column, on rows at an offset, and on elements with no datatype.
// CHECK-NEXT: rank 0: [10, 1, 14, 3, 18, 5] [100.0, 101.0] [200, 201, 414, 416, 418, 420]
// CHECK-NEXT: rank 1: [10, 11, 14, 13, 18, 15] [100.0, 101.0] [210, 211, 414, 416, 418, 420]
!column = memref<3xi32, strided<[2]>>
!rows = memref<2x2xi32, strided<[2, 1], offset: 2>>
shard.grid @g(shape = 2)
func.func @f(%x: memref<3x2xi32>, %y: memref<2xf16>, %z: memref<3x2xi32>) -> (memref<3x2xi32>, memref<2xf16>, memref<3x2xi32>) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %world = mpi.comm_world : !mpi.comm
  %column = memref.subview %x[0, 0] [3, 1] [1, 1] : memref<3x2xi32> to !column
  mpi.allreduce(%column, %column, MPI_SUM, %world) : !column, !column
  %rows = memref.subview %z[1, 0] [2, 2] [1, 1] : memref<3x2xi32> to !rows
  mpi.allreduce(%rows, %rows, MPI_SUM, %world) : !rows, !rows
  %rank = mpi.comm_rank(%world) : i32
  %sends = arith.cmpi eq, %rank, %zero : i32
  scf.if %sends {
    mpi.send(%y, %zero, %one, %world) : memref<2xf16>, i32, i32
  } else {
    mpi.recv(%y, %zero, %zero, %world) : memref<2xf16>, i32, i32
  }
  return %x, %y, %z : memref<3x2xi32>, memref<2xf16>, memref<3x2xi32>
}

// -----

// Complex numbers and vectors travel as bytes.
// CHECK-NEXT: rank 0: [1.0, 11.0] [1.0, 11.0]
// CHECK-NEXT: rank 1: [1.0, 11.0] [1.0, 11.0]
shard.grid @g(shape = 2)
func.func @f(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %first = tensor.extract %x[%c0] : tensor<2xf32>
  %last = tensor.extract %x[%c1] : tensor<2xf32>
  %complex = complex.create %first, %last : complex<f32>
  %0 = tensor.from_elements %complex : tensor<1xcomplex<f32>>
  %1 = shard.all_gather %0 on @g grid_axes = [0] gather_axis = 0 : tensor<1xcomplex<f32>> -> tensor<2xcomplex<f32>>
  %2 = linalg.map { complex.im } ins(%1 : tensor<2xcomplex<f32>>) outs(%x : tensor<2xf32>)
  %vector = vector.broadcast %last : f32 to vector<3xf32>
  %3 = tensor.from_elements %vector : tensor<1xvector<3xf32>>
  %4 = shard.all_gather %3 on @g grid_axes = [0] gather_axis = 0 : tensor<1xvector<3xf32>> -> tensor<2xvector<3xf32>>
  %5 = linalg.map ins(%4 : tensor<2xvector<3xf32>>) outs(%x : tensor<2xf32>) (%v: vector<3xf32>, %out: f32) {
    %e = vector.extract %v[2] : f32 from vector<3xf32>
    linalg.yield %e : f32
  }
  return %2, %5 : tensor<2xf32>, tensor<2xf32>
}
