// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --remove-dead-values

func.func @ignores(%a: i32) {
  return
}
func.func @caller(%a: i32) {
  %b = arith.addi %a, %a : i32
  // expected-remark @+1 {{would lose operand #0; repaired: skipped the pass [lower-dead-operand]}}
  call @ignores(%b) : (i32) -> ()
  return
}

// -----

func.func private @external(i32)
func.func private @never_called(%a: i32, %n: index) {
  // expected-remark @+1 {{would lose operand #0; repaired: skipped the pass [lower-dead-operand]}}
  call @external(%a) : (i32) -> ()
  // expected-remark @+1 {{would lose operand #0; repaired: skipped the pass [lower-dead-operand]}}
  scf.for %i = %n to %n step %n {
    vector.print str "step"
  }
  return
}

// -----

func.func private @ignores(%a: i32) {
  return
}
func.func @caller(%a: i32) {
  %b = arith.addi %a, %a : i32
  call @ignores(%b) : (i32) -> ()
  return
}

// -----

func.func @live_condition(%x: i32) -> i32 {
  %r = scf.while (%a = %x) : (i32) -> i32 {
    %c = arith.cmpi slt, %a, %x : i32
    scf.condition(%c) %a : i32
  } do {
  ^bb0(%b: i32):
    %next = arith.addi %b, %x : i32
    scf.yield %next : i32
  }
  return %r : i32
}
