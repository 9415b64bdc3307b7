// Stock folds a factor that may be negative into the bounds of a loop. The
// reproducer has only that pass and that loop, and prints the two values.

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: not harden-triage compare %s --tool=mlir-opt -o . 2> progress \
// RUN:   --pipeline='--cse --affine-scalrep --scf-for-loop-range-folding --canonicalize' \
// RUN:   | FileCheck %s
// RUN: FileCheck %s --check-prefix=PROGRESS < progress
// RUN: FileCheck %s --check-prefix=JSON < compare.json
// RUN: cat compare-stock-f-*.mlir > reduced.mlir
// RUN: FileCheck %s --check-prefix=REDUCED < reduced.mlir \
// RUN:   --implicit-check-not=bystander --implicit-check-not=math.exp

// DEFINE: %{run} = mlir-opt --convert-scf-to-cf --convert-to-llvm \
// DEFINE:   | mlir-runner -entry-point-result=void \
// DEFINE:       -shared-libs=%llvm_lib/libmlir_c_runner_utils.so
// RUN: cat reduced.mlir | %{run} > before
// RUN: mlir-opt reduced.mlir --scf-for-loop-range-folding | %{run} > after
// RUN: not cmp before after

// REQUIRES: mlir-22
// CHECK: compare-stock.mlir:1: @f: scf-for-loop-range-folding changes its values
// CHECK-NEXT: argument 0 = -{{[0-9]+}} : index
// CHECK-NEXT: argument 1 = {{.*}} : f32
// CHECK-NEXT: result 1 is {{[0-9]+}} before, and 4 after
// CHECK-NEXT: reproducer: ./compare-stock-f-{{[0-9a-f]+}}.mlir
// CHECK-NEXT: functions: 1 equal, 1 different, 0 not compared

// PROGRESS: [1/1] 1 functions differ

// JSON: "status": "equal"
// JSON: "pass": "scf-for-loop-range-folding"

// REDUCED: RUN{{:}} mlir-opt %s '--pass-pipeline=builtin.module(scf-for-loop-range-folding)'
// REDUCED: func.func @f(%{{[a-z0-9]+}}: index) -> index
// REDUCED: func.func @main()

func.func @bystander(%x: i32) -> i32 {
  return %x : i32
}

func.func @f(%k: index, %x: f32) -> (f32, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %e = math.exp %x : f32
  %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%a = %c4) -> index {
    %p = arith.muli %i, %k : index
    %s = arith.subi %a, %p : index
    scf.yield %s : index
  }
  return %e, %r : f32, index
}
