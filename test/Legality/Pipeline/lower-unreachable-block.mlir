// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --convert-to-llvm

// expected-remark @+1 {{returns from an unreachable block; repaired: erased the unreachable blocks [lower-unreachable-block]}}
func.func @unreachable() {
  return
^dead:
  return
}

// -----

func.func @reachable() {
  cf.br ^next
^next:
  return
}
