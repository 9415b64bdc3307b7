// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-to-llvm --harden-repair=none | FileCheck %s

func.func @half(%m: memref<3xf16>, %i: i32, %comm: !mpi.comm) {
  // expected-error @+1 {{has elements of type 'f16', for which MPI has no datatype [lower-mpi-message-type]}}
  mpi.send(%m, %i, %i, %comm) : memref<3xf16>, i32, i32
  return
}

// -----

module attributes {dlti.map = #dlti.map<"MPI:Implementation" = "MPICH">} {
  // CHECK-LABEL: @short
  // CHECK: llvm.call @MPI_Send
  func.func @short(%m: memref<3xui16>, %i: i32, %comm: !mpi.comm) {
    mpi.send(%m, %i, %i, %comm) : memref<3xui16>, i32, i32
    return
  }
}
