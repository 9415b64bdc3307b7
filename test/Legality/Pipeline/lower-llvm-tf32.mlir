// RUN: harden-opt %s --split-input-file --verify-diagnostics --convert-to-llvm | FileCheck %s

func.func @tf32(%m: memref<*xtf32>) -> index {
  // expected-error @+1 {{reads 'memref<*xtf32>', which LLVM cannot hold [lower-llvm-tf32]}}
  %r = memref.rank %m : memref<*xtf32>
  return %r : index
}

// -----

// CHECK-LABEL: @f32
// CHECK-NOT: memref.rank
func.func @f32(%m: memref<*xf32>) -> index {
  %r = memref.rank %m : memref<*xf32>
  return %r : index
}

// -----

func.func @branch_tf32(%c: i1, %i: index, %m: memref<4xtf32>) {
  // expected-error @+1 {{passes 'memref<4xtf32>', which LLVM cannot hold [lower-llvm-tf32]}}
  cf.cond_br %c, ^first(%i : index), ^second(%m : memref<4xtf32>)
^first(%j: index):
  cf.br ^first(%j : index)
^second(%n: memref<4xtf32>):
  return
}

// -----

// CHECK-LABEL: @branch_f32
// CHECK: llvm.cond_br
func.func @branch_f32(%c: i1, %i: index, %m: memref<4xf32>) {
  cf.cond_br %c, ^first(%i : index), ^second(%m : memref<4xf32>)
^first(%j: index):
  cf.br ^first(%j : index)
^second(%n: memref<4xf32>):
  return
}
