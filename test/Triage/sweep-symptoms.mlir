// Each kind of symptom, from a tool that has it on any IR with a dynamic size.

// DEFINE: %{sweep} = harden-triage sweep %s --tool=%S/Inputs/faulty-opt.sh \
// DEFINE:   --mutants=1 --seed=4 --timeout=1 --memory=256 --quiet --pipeline=

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %{sweep} | FileCheck %s --check-prefix=CLEAN
// RUN: not %{sweep} --tool-flag=--fault=crash | FileCheck %s -DKIND=crash
// RUN: not %{sweep} --tool-flag=--fault=hang | FileCheck %s -DKIND=hang
// RUN: not %{sweep} --tool-flag=--fault=memory | FileCheck %s -DKIND=out-of-memory
// RUN: not %{sweep} --tool-flag=--fault=silence | FileCheck %s -DKIND=silent-failure
// RUN: not %{sweep} --tool-flag=--fault=garbage | FileCheck %s -DKIND=invalid-output
// RUN: %{sweep} --tool-flag=--fault=garbage --find=crash | FileCheck %s --check-prefix=CLEAN

// A random sequence is cut down to the pass that is at fault.
// RUN: not %{sweep} --tool-flag=--fault=fallback --sequences=4 \
// RUN:   | FileCheck %s --check-prefix=SEQUENCE
// SEQUENCE: /fallback-{{[0-9a-f]+}}.mlir: {{.*}} first in one-shot-bufferize{{[^,]*$}}
// SEQUENCE: 0 runs give invalid output with no rule id, and only the fallback catches {{[1-4]}} more
// SEQUENCE: 8 runs are of random sequences

// A refusal is listed if stock completes the pass, and does not fail the sweep.
// RUN: %{sweep} --tool-flag=--fault=refusal --pipeline=pass \
// RUN:   --stock=%S/Inputs/faulty-opt.sh | FileCheck %s -DKIND=refusal

// CLEAN: 1 mutants (1 tensor), 1 valid
// CLEAN: 0 findings
// CHECK: /[[KIND]]-{{[0-9a-f]+}}.mlir:

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xi32>) -> tensor<4xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xi32>):
    %0 = "tensor.bitcast"(%arg0) : (tensor<4xi32>) -> tensor<4xf32>
    "func.return"(%0) : (tensor<4xf32>) -> ()
  }) : () -> ()
}) : () -> ()
