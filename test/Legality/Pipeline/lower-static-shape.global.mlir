// RUN: harden-opt %s --split-input-file --verify-diagnostics --one-shot-bufferize | FileCheck %s

// expected-error @+1 {{has the type 'tensor<?x3xf32>', but a 'memref.global' has a static shape [lower-static-shape]}}
ml_program.global private mutable @dynamic(dense<1.0> : tensor<2x3xf32>) : tensor<?x3xf32>

// -----

// CHECK: memref.global "private" @static : memref<2x3xf32>
ml_program.global private mutable @static(dense<1.0> : tensor<2x3xf32>) : tensor<2x3xf32>
