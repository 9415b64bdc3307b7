// RUN: harden-opt %s --sccp | FileCheck %s
// RUN: harden-opt %s --fold-tensor-subset-ops | FileCheck %s

// This op would fold to its own result.
// CHECK: %[[A:.*]] = tensor.concat dim(0) %[[A]] :
%a = tensor.concat dim(0) %a : (tensor<4xf32>) -> tensor<4xf32>
bufferization.dealloc_tensor %a : tensor<4xf32>
