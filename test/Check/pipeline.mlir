// RUN: harden-check %s --for=canonicalize | FileCheck %s --check-prefix=FOLD
// RUN: not harden-check %s --for=tosa-to-scf,tosa-to-linalg > %t
// RUN: FileCheck %s --input-file=%t --implicit-check-not=error:
// RUN: not harden-check %s --for='builtin.module(func.func(tosa-to-scf,tosa-to-linalg))' | diff %t -

// Each pipeline gets a copy of the input.
// RUN: harden-check %s --for=canonicalize --for=tosa-to-scf | FileCheck %s --check-prefix=BOTH
// BOTH-DAG: avoided fold-tosa-cast-bool
// BOTH-DAG: repaired lower-

// RUN: %exits 2 harden-check %s --for=cse,no-such-pass 2> %t
// RUN: FileCheck %s --input-file=%t --check-prefix=UNKNOWN
// UNKNOWN: error: cannot parse the pipeline 'no-such-pass': 'no-such-pass' does not refer to a registered pass

func.func @miscompiled() -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  // FOLD: pipeline.mlir:[[#@LINE+2]]:8: remark: {{.*}} [fold-tosa-cast-bool]
  // FOLD: note: stock 'canonicalize' gets this rewrite wrong; a hardened tool skips it
  %1 = tosa.cast %0 : (tensor<2xi1>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

func.func @repaired(%c: tensor<1xi1>, %x: tensor<f32>) -> tensor<f32> {
  // CHECK: pipeline.mlir:[[#@LINE+1]]:8: remark: {{.*}}; repaired: {{.*}} [lower-
  %0 = tosa.cond_if %c : tensor<1xi1> -> tensor<f32> {
    tosa.yield %x : tensor<f32>
  } else {
    %1 = tosa.abs %x : (tensor<f32>) -> tensor<f32>
    tosa.yield %1 : tensor<f32>
  }
  return %0 : tensor<f32>
}

// -----

// MLIR's error and our reason for it are one finding.
func.func @refused(%x: tensor<*xf32>) -> tensor<*xf32> {
  // CHECK: pipeline.mlir:[[#@LINE+2]]:8: error: {{.*}} [lower-
  // CHECK: note: the pipeline stops at 'tosa-to-linalg'
  %0 = tosa.abs %x : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
