// A repair happens by every way in which a pass can run.

// DEFINE: %{flags} =
// DEFINE: %{check} = harden-opt %s %{flags} | FileCheck %s
// REDEFINE: %{flags} = --pass-pipeline='builtin.module(func.func(tosa-to-scf))'
// RUN: %{check}
// REDEFINE: %{flags} = --tosa-to-scf --mlir-disable-threading --verify-each=false
// RUN: %{check}
// REDEFINE: %{flags} = --pass-pipeline='builtin.module(func.func(composite-fixed-point-pass{pipeline=tosa-to-scf}))'
// RUN: %{check}
// REDEFINE: %{flags} = --inline=default-pipeline=tosa-to-scf
// RUN: %{check}
// REDEFINE: %{flags} = --pass-pipeline='builtin.module(func.func(tosa-to-scf))' --log-actions-to=%t.log
// RUN: %{check}

// As an ordinary pass, after which stock can take over.
// RUN: harden-opt %s --pass-pipeline='builtin.module(func.func(harden-prepare{for=cse,tosa-to-scf}))' \
// RUN:   | mlir-opt --tosa-to-scf | FileCheck %s
// RUN: not harden-opt %s --harden-prepare 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: error: harden-prepare needs the passes to prepare for
// RUN: not harden-opt %s --harden-prepare=for=tosa-to-sfc 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: error: harden-prepare cannot parse its passes: {{.*}}'tosa-to-sfc'

// It is a remark and a line of the report, or an error if it is not wanted.
// RUN: rm -f %t.jsonl
// RUN: harden-opt %s --tosa-to-scf --harden-remarks --harden-report=%t.jsonl 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: FileCheck %s --check-prefix=REPORT < %t.jsonl
// REMARK-COUNT-2: remark: {{.*}}; repaired: {{.*}} [lower-tosa-condition-rank]
// REPORT-COUNT-2: "rule":"lower-tosa-condition-rank","severity":"remark"
// RUN: not harden-opt %s --tosa-to-scf --harden-repair=none 2>&1 | FileCheck %s --check-prefix=NONE
// RUN: not harden-opt %s --harden-prepare=for=tosa-to-scf --harden-repair=none 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: error: {{.*}} [lower-tosa-condition-rank]
// NONE: note: --harden-repair=faulty repairs this

// CHECK-COUNT-2: scf.if

func.func @first(%c: tensor<1xi1>, %x: tensor<f32>, %y: tensor<f32>) -> tensor<f32> {
  %0 = tosa.cond_if %c : tensor<1xi1> -> tensor<f32> {
    tosa.yield %x : tensor<f32>
  } else {
    tosa.yield %y : tensor<f32>
  }
  return %0 : tensor<f32>
}

func.func @second(%c: tensor<1xi1>, %x: tensor<f32>, %y: tensor<f32>) -> tensor<f32> {
  %0 = tosa.cond_if %c : tensor<1xi1> -> tensor<f32> {
    tosa.yield %x : tensor<f32>
  } else {
    tosa.yield %y : tensor<f32>
  }
  return %0 : tensor<f32>
}
