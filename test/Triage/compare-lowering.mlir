// A function is compared whatever the passes do to the form of its type, and is
// never called equal if it cannot be run.

// DEFINE: %{compare} = harden-triage compare %s --runs=8 --quiet -o %t

// RUN: %{compare} --pipeline='builtin.module(tosa-to-linalg,one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-loops)' \
// RUN:   | FileCheck %s --check-prefix=EQUAL
// RUN: %{compare} --pipeline=cse --pre-lowering=tosa-to-linalg \
// RUN:   --lowering='one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-loops,convert-scf-to-cf,convert-to-llvm' \
// RUN:   | FileCheck %s --check-prefix=EQUAL
// EQUAL: functions: 1 equal, 0 different, 0 not compared

// RUN: sh -c '"$@"; test $? = 2' - %{compare} --pipeline=cse --lowering=cse > %t.out
// RUN: FileCheck %s --check-prefix=UNLOWERED < %t.out
// UNLOWERED: @f: not compared: it cannot be lowered: 'func.func' is not lowered

// RUN: not %{compare} \
// RUN:   --pipeline='tosa-narrow-i64-to-i32{aggressive-rewrite convert-function-boundaries}' \
// RUN:   | FileCheck %s --check-prefix=RETYPED
// RETYPED: @f: not compared: after the passes its type has changed

func.func @f(%x: tensor<?x3xi64>, %y: tensor<?x3xi64>) -> tensor<?x3xi64> {
  %0 = tosa.add %x, %y : (tensor<?x3xi64>, tensor<?x3xi64>) -> tensor<?x3xi64>
  return %0 : tensor<?x3xi64>
}
