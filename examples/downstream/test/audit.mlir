// The audit reads the tests that are named after our rules. The stock of our
// dialect is our own tool with those rules off.
// REQUIRES: triage
// DEFINE: %{audit} = %triage audit --tool=demo-opt --examples=%S demo-flip-axis 'lower-demo-*' \
// DEFINE:   --stock=demo-opt --probes=%t

// A record of the wrong result lets it tell that the pass is still faulty.
// RUN: rm -f %t
// RUN: %{audit} --stock-flag='--harden-rules=-*demo-*' --record
// RUN: %{audit} --stock-flag='--harden-rules=-*demo-*' | FileCheck %s
// CHECK:      demo-flip-axis         invariant    yes accepts 1
// CHECK-NEXT: lower-demo-static-axis precondition yes miscompiles 1

// A tool that has the checks itself needs neither.
// RUN: %{audit} | FileCheck %s --check-prefix=FIXED
// FIXED:      demo-flip-axis         invariant    no      rejects 1
// FIXED-NEXT: lower-demo-static-axis precondition as-note rejects 1
