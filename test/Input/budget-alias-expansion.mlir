// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-limit=budget-alias-expansion=60

#a = [0, 0]
#b = [#a, #a]
#c = [#b, #b]
#d = [#c, #c]
// expected-error @+1 {{bytes, over the limit of 60; raise it with --harden-limit=budget-alias-expansion=<n> [budget-alias-expansion]}}
module attributes {test.value = #d} {}

// -----

// Nothing prints an alias that is not used.
#a = [0, 0]
#b = [#a, #a]
#c = [#b, #b]
#d = [#c, #c]
module attributes {test.value = #c} {}

// -----

!a = tensor<1xf32>
!b = tensor<1xf32, [!a, !a]>
!c = tensor
  <1xf32, [!b, !b]>
// expected-error @+1 {{[budget-alias-expansion]}}
func.func private @encoding(!c)

// -----

// expected-error @+1 {{[budget-alias-expansion]}}
#0 = [0, 0] #1 = [#0, #0] #2 = [#1, #1] #3 = [#2, #2] module attributes {test.value = #3} {}
