// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(any(shard-partition))' | FileCheck %s

// expected-error @+1 {{has type '!llvm.func<i32 (i32)>', which partitioning cannot rebuild [lower-partition-function-type]}}
llvm.func @llvm(%x: i32) -> i32 {
  llvm.return %x : i32
}

// -----

// CHECK-LABEL: llvm.func @declaration
llvm.func @declaration(i32) -> i32

// CHECK-LABEL: func.func @builtin
func.func @builtin(%x: i32) -> i32 {
  return %x : i32
}
