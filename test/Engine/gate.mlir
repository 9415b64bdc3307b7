// Stock dies in tosa-to-linalg. The gate stops that pass wherever it stands.
// RUN: not --crash mlir-opt %s --pass-pipeline='builtin.module(func.func(tosa-to-linalg))'
// RUN: harden-opt %s

// DEFINE: %{flags} =
// DEFINE: %{check} = not harden-opt %s %{flags} 2>&1 | FileCheck %s
// REDEFINE: %{flags} = --pass-pipeline='builtin.module(func.func(cse,tosa-to-linalg,cse))'
// RUN: %{check}
// REDEFINE: %{flags} = --pass-pipeline='builtin.module(any(tosa-to-linalg))' --mlir-disable-threading --verify-each=false
// RUN: %{check}

// In dynamic pipelines.
// REDEFINE: %{flags} = --pass-pipeline='builtin.module(func.func(composite-fixed-point-pass{pipeline=tosa-to-linalg}))'
// RUN: %{check}
// REDEFINE: %{flags} = --inline=default-pipeline=tosa-to-linalg
// RUN: %{check}

// With the context's action handler taken.
// REDEFINE: %{flags} = --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' --log-actions-to=%t.log
// RUN: %{check}

// In a pass manager that a pass makes for itself.
// REDEFINE: %{flags} = --transform-preload-library=transform-library-paths=%S/Inputs/apply-pass.mlir --transform-interpreter
// RUN: %{check}

// On request, for a pass or a pipeline.
// REDEFINE: %{flags} = --pass-pipeline='builtin.module(harden-legality{for=cse,tosa-to-linalg})'
// RUN: %{check}
// REDEFINE: %{flags} = --harden-legality='for=func.func(cse,tosa-to-linalg)'
// RUN: %{check}
// RUN: harden-opt %s --harden-legality=for=tosa-to-tensor

// The pass fails like any other, and leaves the IR as it was.
// RUN: not harden-opt %s --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' --mlir-print-ir-after-failure 2>&1 | FileCheck %s --check-prefix=DUMP
// DUMP:      IR Dump After TosaToLinalg Failed
// DUMP-NEXT: func.func @bad({{.*}}) -> tensor<*xi8> {
// DUMP-NEXT: tosa.rescale

// RUN: not harden-opt %s --harden-legality 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: error: harden-legality needs the passes to check for
// RUN: not harden-opt %s --harden-legality=for=tosa-to-linagl 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: error: harden-legality cannot check for 'tosa-to-linagl'

func.func @good(%a: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = tosa.abs %a : (tensor<2x2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

func.func @bad(%a: tensor<*xi8>, %m: tensor<1xi32>, %n: tensor<1xi8>) -> tensor<*xi8> {
  // CHECK: :[[@LINE+1]]:8: error: 'tosa.rescale' op {{.*}} [lower-{{[a-z-]+}}]
  %0 = tosa.rescale %a, %m, %n, %n, %n {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<*xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
}
