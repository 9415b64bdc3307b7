// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

func.func @condition_value(%x: i32, %k: i32) -> i32 {
  // expected-remark @+1 {{would replace body argument #1 with a value of the condition's region [fold-scf-while-moved-if]}}
  %r:2 = scf.while (%a = %x) : (i32) -> (i32, i32) {
    %c = arith.cmpi slt, %a, %k : i32
    %outer = arith.muli %a, %k : i32
    %v = scf.if %c -> i32 {
      %inner = arith.addi %a, %k : i32
      vector.print %inner : i32
      scf.yield %outer : i32
    } else {
      scf.yield %k : i32
    }
    scf.condition(%c) %a, %v : i32, i32
  } do {
  ^bb0(%p: i32, %q: i32):
    %s = arith.xori %p, %q : i32
    scf.yield %s : i32
  }
  return %r#0 : i32
}

// -----

func.func @twice(%x: i32, %k: i32) -> i32 {
  // expected-remark @+1 {{would give body argument #1 the value of the 'else' branch [fold-scf-while-moved-if]}}
  %r:2 = scf.while (%a = %x) : (i32) -> (i32, i32) {
    %c = arith.cmpi slt, %a, %k : i32
    %outer = arith.muli %a, %k : i32
    %v = scf.if %c -> i32 {
      %inner = arith.addi %a, %k : i32
      vector.print %inner : i32
      scf.yield %inner : i32
    } else {
      scf.yield %k : i32
    }
    scf.condition(%c) %v, %v : i32, i32
  } do {
  ^bb0(%p: i32, %q: i32):
    %s = arith.xori %p, %q : i32
    scf.yield %s : i32
  }
  return %r#0 : i32
}

// -----

// CHECK-LABEL: @once
// CHECK-NOT: scf.if
func.func @once(%x: i32, %k: i32) -> i32 {
  %r:2 = scf.while (%a = %x) : (i32) -> (i32, i32) {
    %c = arith.cmpi slt, %a, %k : i32
    %outer = arith.muli %a, %k : i32
    %v = scf.if %c -> i32 {
      %inner = arith.addi %a, %k : i32
      vector.print %inner : i32
      scf.yield %inner : i32
    } else {
      scf.yield %k : i32
    }
    scf.condition(%c) %a, %v : i32, i32
  } do {
  ^bb0(%p: i32, %q: i32):
    %s = arith.xori %p, %q : i32
    scf.yield %s : i32
  }
  return %r#0 : i32
}
