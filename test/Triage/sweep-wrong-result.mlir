// A sweep that runs mutants finds that stock folds a cast of true to -1.

// RUN: rm -rf %t
// RUN: not harden-triage sweep %s --tool=mlir-opt --find=wrong-result \
// RUN:   --pipeline=cse,canonicalize --mutants=8 -o %t | FileCheck %s
// RUN: cat %t/wrong-result-*.mlir | FileCheck %s --check-prefix=REDUCED
// RUN: harden-triage sweep %s --find=wrong-result --pipeline=cse,canonicalize \
// RUN:   --mutants=8 -o %t | FileCheck %s --check-prefix=HARDENED

// CHECK: wrong-result-{{[0-9a-f]+}}.mlir: {{.*}} first in canonicalize
// CHECK-NEXT: in canonicalize: result 0 at [0] is 1 before, and -1 after

// REDUCED: func.func @main()

// HARDENED: {{[1-9][0-9]*}} mutants are executed
// HARDENED-NEXT: 0 findings

func.func @f() -> tensor<2xf32> {
  %true = "tosa.const"() {values = dense<true> : tensor<2xi1>} : () -> tensor<2xi1>
  %0 = tosa.cast %true : (tensor<2xi1>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
