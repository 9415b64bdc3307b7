// REQUIRES: upstream-tests

// Every flag, pass and dialect of stock is there.
// RUN: mlir-opt --help-hidden | sed -n 's/^ *\(--[a-zA-Z0-9-]*\).*/\1/p' | sort -u > %t.stock
// RUN: harden-opt --help-hidden | sed -n 's/^ *\(--[a-zA-Z0-9-]*\).*/\1/p' | sort -u > %t.ours
// RUN: comm -23 %t.stock %t.ours | count 0
// RUN: mlir-opt --show-dialects > %t.stock
// RUN: harden-opt --show-dialects > %t.ours
// RUN: diff %t.stock %t.ours

// A pass that fails, or whose output is invalid, fails as it does with stock:
// in its messages, its IR dumps and its reproducer.
// DEFINE: %{flags} =
// DEFINE: %{same} = not mlir-opt %s %{flags} --mlir-pass-pipeline-crash-reproducer=%t.repro 2> %t.stock && \
// DEFINE:   mv %t.repro %t.stock.repro && \
// DEFINE:   not harden-opt %s %{flags} --harden-rules=-pass-invalid-output --mlir-pass-pipeline-crash-reproducer=%t.repro 2> %t.ours && \
// DEFINE:   diff %t.stock %t.ours && diff %t.stock.repro %t.repro
// REDEFINE: %{flags} = --pass-pipeline='builtin.module(func.func(cse,test-pass-failure))' --mlir-print-ir-after-failure
// RUN: %{same}
// REDEFINE: %{flags} = --pass-pipeline='builtin.module(func.func(cse,test-pass-create-invalid-ir))' --mlir-print-ir-after-failure
// RUN: %{same}
// REDEFINE: %{flags} = --pass-pipeline='builtin.module(func.func(cse,test-pass-create-invalid-ir,cse))' --mlir-disable-threading --mlir-pass-pipeline-local-reproducer
// RUN: %{same}

// Remarks go where the flags say.
// RUN: mlir-opt %s --test-remark --remarks-filter='.*' 2> %t.stock
// RUN: harden-opt %s --test-remark --remarks-filter='.*' 2> %t.ours
// RUN: diff %t.stock %t.ours
// RUN: mlir-opt %s --test-remark --remarks-filter='.*' --remark-format=yaml --remarks-output-file=%t.stock
// RUN: harden-opt %s --test-remark --remarks-filter='.*' --remark-format=yaml --remarks-output-file=%t.ours
// RUN: diff %t.stock %t.ours

func.func @f() {
  return
}
