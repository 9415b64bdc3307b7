// Our findings are reported although stock rejects other ops.
// RUN: rm -f %t.jsonl
// RUN: not harden-opt %s --harden-report=%t.jsonl 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: FileCheck %s --check-prefix=REPORT < %t.jsonl

// A test in stock's style expects stock's error alone, but the report has ours.
// RUN: rm -f %t.jsonl
// RUN: harden-opt %s --harden-report=%t.jsonl --verify-diagnostics
// RUN: FileCheck %s --check-prefix=REPORT < %t.jsonl

// CHECK: error: 'tensor.cast' op operand type
// CHECK: error: {{.*}} [shard-grid-axis]
// CHECK: error: {{.*}} [shard-negative-entry]
// REPORT: "shard-grid-axis"
// REPORT: "shard-negative-entry"

shard.grid @grid(shape = 2)

func.func @f(%x: tensor<4xf32>) {
  %0 = shard.sharding @grid split_axes = [[1]] : !shard.sharding
  // expected-error @+1 {{are cast incompatible}}
  %1 = tensor.cast %x : tensor<4xf32> to tensor<5xf32>
  %2 = shard.sharding @grid split_axes = [[0]] halo_sizes = [-1, -1] : !shard.sharding
  return
}
