// A skipped rewrite is quiet, unless remarks are asked for.
// RUN: harden-opt %s --canonicalize 2>&1 | FileCheck %s --check-prefix=KEPT --implicit-check-not=remark
// RUN: harden-opt %s --canonicalize --sccp --harden-remarks 2>&1 >/dev/null | FileCheck %s --check-prefix=REMARK --implicit-check-not=remark:

// With the rule off, or with reports only, the output is stock's.
// RUN: mlir-opt %s --canonicalize -o %t.stock
// RUN: harden-opt %s --canonicalize --harden-rules=-fold-tosa-* | diff - %t.stock
// RUN: rm -f %t.jsonl
// RUN: harden-opt %s --canonicalize --harden-report-only --harden-report=%t.jsonl | diff - %t.stock
// RUN: FileCheck %s --check-prefix=REPORT -DPASS=canonicalize < %t.jsonl

// The same holds in a data-flow analysis.
// RUN: mlir-opt %s --sccp -o %t.stock
// RUN: harden-opt %s --sccp --harden-rules=-fold-tosa-* | diff - %t.stock
// RUN: rm -f %t.jsonl
// RUN: harden-opt %s --sccp --harden-report-only --harden-report=%t.jsonl | diff - %t.stock
// RUN: FileCheck %s --check-prefix=REPORT -DPASS=sccp < %t.jsonl
// RUN: harden-opt %s --sccp | FileCheck %s --check-prefix=KEPT

// KEPT-LABEL: @vetoed
// KEPT: tosa.cast
// REMARK: settings.mlir:[[#@LINE+5]]:8: remark: 'tosa.cast' op would fold true to -1.0 [fold-tosa-cast-bool]
// REPORT: "rule":"fold-tosa-cast-bool","severity":"remark",{{.*}}:[[#@LINE+4]]:8",{{.*}}"pass":"[[PASS]]"
// REPORT-NOT: "rule"
func.func @vetoed() -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  %1 = tosa.cast %0 : (tensor<2xi1>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// KEPT-LABEL: @suppressed
// KEPT: dense<-1.000000e+00>
func.func @suppressed() -> tensor<2xf32> attributes {harden.suppress = ["fold-tosa-cast-*"]} {
  %0 = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  %1 = tosa.cast %0 : (tensor<2xi1>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
