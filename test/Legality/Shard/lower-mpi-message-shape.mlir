// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-to-llvm --harden-repair=none | FileCheck %s

func.func @matrix(%m: memref<1x3xf32>, %i: i32, %comm: !mpi.comm) {
  // expected-error @+1 {{would count only the first dimension of 'memref<1x3xf32>' [lower-mpi-message-shape]}}
  mpi.send(%m, %i, %i, %comm) : memref<1x3xf32>, i32, i32
  return
}

// -----

func.func @gaps(%m: memref<3xf32, strided<[2]>>, %i: i32, %comm: !mpi.comm) {
  // expected-error @+1 {{passes 'memref<3xf32, strided<[2]>>', which may not be contiguous [lower-mpi-message-shape]}}
  mpi.recv(%m, %i, %i, %comm) : memref<3xf32, strided<[2]>>, i32, i32
  return
}

// -----

func.func @long(%m: memref<2147483648xi8>, %comm: !mpi.comm) {
  // expected-error @+1 {{which has more than 2^31 - 1 elements [lower-mpi-message-shape]}}
  mpi.allreduce(%m, %m, MPI_SUM, %comm) : memref<2147483648xi8>, memref<2147483648xi8>
  return
}

// -----

module attributes {dlti.map = #dlti.map<"MPI:Implementation" = "MPICH">} {
  // CHECK-LABEL: @column
  // CHECK: llvm.call @MPI_Send
  func.func @column(%m: memref<?x1xf32>, %i: i32, %comm: !mpi.comm) {
    mpi.send(%m, %i, %i, %comm) : memref<?x1xf32>, i32, i32
    return
  }
}
