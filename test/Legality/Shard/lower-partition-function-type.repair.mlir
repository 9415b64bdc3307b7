// The pass is skipped, so the function keeps its type and still runs.
// RUN: harden-opt %s --pass-pipeline='builtin.module(any(shard-partition))' | mlir-runner --entry-point-result=i32 | FileCheck %s

// CHECK: 42
llvm.func @main() -> i32 {
  %0 = llvm.mlir.constant(42 : i32) : i32
  llvm.return %0 : i32
}
