// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --remove-dead-values

func.func @branch_not_taken(%x: i32) -> i32 {
  %true = arith.constant true
  cf.cond_br %true, ^exit(%x : i32), ^other
^other:
  %twice = arith.addi %x, %x : i32
  // expected-remark @+1 {{would drop argument #0 of successor #0, which another branch passes; repaired: skipped the pass [lower-dead-block-argument]}}
  cf.br ^exit(%twice : i32)
^exit(%r: i32):
  // expected-remark @+1 {{[lower-dead-operand]}}
  return %r : i32
}

// -----

func.func @live_elsewhere(%c: i1, %x: i32) -> i32 {
  %twice = arith.addi %x, %x : i32
  // expected-remark @+1 {{would drop argument #0 of successor #1, which another branch passes; repaired: skipped the pass [lower-dead-block-argument]}}
  cf.cond_br %c, ^exit(%x : i32), ^exit(%twice : i32)
^exit(%unused: i32):
  return %x : i32
}

// -----

func.func @dead_on_both(%c: i1, %x: i32) -> i32 {
  %twice = arith.addi %x, %x : i32
  %square = arith.muli %x, %x : i32
  cf.cond_br %c, ^exit(%square : i32), ^exit(%twice : i32)
^exit(%unused: i32):
  return %x : i32
}
