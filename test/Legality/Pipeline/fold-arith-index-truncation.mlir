// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

// Only in MLIR 22: later releases have a fix.
func.func @narrow(%i: index) -> index {
  %0 = arith.index_cast %i : index to i8
  // expected-remark @+1 {{would drop the truncation to 'i8' [fold-arith-index-truncation]}}
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}

// -----

// CHECK-LABEL: @wide
// CHECK-NEXT: return %arg0
func.func @wide(%i: index) -> index {
  %0 = arith.index_cast %i : index to i64
  %1 = arith.index_cast %0 : i64 to index
  return %1 : index
}
