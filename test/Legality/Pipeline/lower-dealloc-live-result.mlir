// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --ownership-based-buffer-deallocation

func.func @other_block(%x: f32, %n: index) {
  // expected-remark @+1 {{has a result that another block uses; repaired: passed it through a cast [lower-dealloc-live-result]}}
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    %next = arith.addf %a, %a : f32
    scf.yield %next : f32
  }
  cf.br ^next
^next:
  vector.print %r : f32
  return
}

// -----

func.func @same_block(%x: f32, %n: index) {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    %next = arith.addf %a, %a : f32
    scf.yield %next : f32
  }
  vector.print %r : f32
  cf.br ^next
^next:
  return
}
