// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --loop-invariant-code-motion | FileCheck %s

// CHECK-LABEL: @floor
// CHECK: scf.for
// CHECK: arith.floordivsi
func.func @floor(%x: index, %y: index, %n: index) {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  scf.for %i = %zero to %n step %two {
    // expected-remark @+1 {{would be run even if its loop is not [fold-arith-hoisted-division]}}
    %0 = arith.floordivsi %x, %y : index
  }
  return
}

// -----

// Only in MLIR 22: later releases have a fix.
func.func @unsigned(%x: index, %y: index, %n: index) {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  scf.for %i = %zero to %n step %two {
    // expected-remark @+1 {{would be run even if its loop is not [fold-arith-hoisted-division]}}
    %0 = arith.remui %x, %y : index
  }
  return
}

// -----

// Only in MLIR 22: later releases have a fix.
func.func @signed(%x: index, %y: index, %n: index) {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  scf.for %i = %zero to %n step %two {
    // expected-remark @+1 {{would be run even if its loop is not [fold-arith-hoisted-division]}}
    %0 = arith.remsi %x, %y : index
  }
  return
}

// -----

// CHECK-LABEL: @constant
// CHECK: arith.remui
// CHECK: scf.for
func.func @constant(%x: index, %y: index, %n: index) {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  scf.for %i = %zero to %n step %two {
    %0 = arith.remui %x, %two : index
  }
  return
}

// -----

// CHECK-LABEL: @runs
// CHECK: arith.floordivsi
// CHECK: scf.for
func.func @runs(%x: index, %y: index, %n: index) {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  scf.for %i = %zero to %two step %two {
    %0 = arith.floordivsi %x, %y : index
  }
  return
}
