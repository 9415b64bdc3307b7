// RUN: harden-opt %s --verify-diagnostics --harden-limit=budget-alias-expansion=60 --mlir-print-debuginfo --mlir-print-local-scope

// Without the local scope, the printer keeps the aliases.
// RUN: harden-opt %s --harden-limit=budget-alias-expansion=60 --mlir-print-debuginfo

module {} loc(#c)
#a = loc("a")
#b = loc(callsite(#a at #a))
// expected-error @+1 {{[budget-alias-expansion]}}
#c = loc(callsite(#b at #b))
