// A sweep of this valid file finds that stock reads past the shape when the
// axis is out of bounds. The reproducer keeps neither the other function nor
// the other op.

// RUN: rm -rf %t
// RUN: not harden-triage sweep %s --tool=mlir-opt --mutants=1000 --pipeline= \
// RUN:   --find=crash -o %t 2> %t.progress | FileCheck %s
// RUN: FileCheck %s --check-prefix=PROGRESS < %t.progress
// RUN: FileCheck %s --check-prefix=JSON < %t/sweep.json
// RUN: cat %t/crash-*.mlir | FileCheck %s --check-prefix=REDUCED \
// RUN:   --implicit-check-not=bystander --implicit-check-not=math.exp

// CHECK: crash-{{[0-9a-f]+}}.mlir: {{[0-9]+}} run{{s?}}, first in verification
// CHECK: mlir::shard::ScatterOp::verifySymbolUses
// CHECK: 1000 mutants (1000 shard)
// CHECK-NEXT: {{[1-9][0-9]*}} mutants crash, hang or run out of memory

// PROGRESS: [1000/1000]

// JSON: "flags": [],
// JSON-NEXT: "kind": "crash",
// JSON: "mutants": 1000,

// REDUCED: RUN{{:}} mlir-opt %s
// REDUCED: crash: {{.*}}in mlir::shard::ScatterOp::verifySymbolUses
// REDUCED: "shard.scatter"

shard.grid @grid(shape = 2)

func.func private @bystander()

func.func @scatter(%input: tensor<4xf32>) -> tensor<2xf32> {
  %0 = shard.scatter %input on @grid grid_axes = [0] scatter_axis = 0 root = [1] : (tensor<4xf32>) -> tensor<2xf32>
  %1 = math.exp %0 : tensor<2xf32>
  return %1 : tensor<2xf32>
}
