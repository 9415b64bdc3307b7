// RUN: harden-opt %s --split-input-file --verify-diagnostics --one-shot-bufferize=test-analysis-only | FileCheck %s
// RUN: harden-opt %s --one-shot-bufferize=dialect-filter=arith,linalg | FileCheck %s
// RUN: not harden-opt %s --harden-repair=none --one-shot-bufferize=dialect-filter=arith,tensor 2>&1 | FileCheck %s --check-prefix=ERROR
//
// A precondition does not hold for an op that the options exclude.
// ERROR: [lower-tensor-scalar-reshape]

// CHECK-LABEL: func @collapse(
func.func @collapse(%x: tensor<?xf32>) -> tensor<f32> {
  // CHECK: tensor.collapse_shape
  %r = tensor.collapse_shape %x [] : tensor<?xf32> into tensor<f32>
  return %r : tensor<f32>
}
