// RUN: demo-opt %s --split-input-file --verify-diagnostics

// Our rules are listed and explained with the others.
// RUN: demo-opt --harden-list-rules | FileCheck %s --check-prefix=LIST
// LIST: demo-flip-axis
// LIST: shard-tensor-axis
// RUN: demo-opt --harden-explain=lower-demo-static-axis | FileCheck %s --check-prefix=EXPLAIN
// EXPLAIN: Before demo-drop-unit-flips: demo.flip

// The linter has them too.
// RUN: not demo-lint %S/demo-flip-axis.mlir %S/lower-demo-static-axis.mlir \
// RUN:   --for=demo-drop-unit-flips | FileCheck %s --check-prefix=LINT
// LINT: 1 1 invalid demo-flip-axis
// LINT: 1 1 refused lower-demo-static-axis

// expected-error @+1 {{has rank 5, but the target takes at most 4 [demo-buffer-rank]}}
%0 = tensor.empty() : tensor<1x2x3x4x5xf32>
%1 = tensor.empty() {harden.suppress = ["demo-*"]} : tensor<1x2x3x4x5xf32>
%2 = tensor.empty() : tensor<1x2x3x4xf32>

// -----

shard.grid @grid(shape = 2)
func.func @upstream_fault(%x: tensor<4xf32>) {
  // expected-error @+1 {{slice_axis -1 is out of bounds [0, 1). [shard-tensor-axis]}}
  %0 = shard.all_slice %x on @grid slice_axis = -1 : tensor<4xf32> -> tensor<4xf32>
  return
}
