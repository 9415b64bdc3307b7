// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

func.func @written(%t: tensor<2xf32>, %v: f32, %i: index) -> f32 {
  %m = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf32>
  memref.store %v, %m[%i] : memref<2xf32>
  // expected-remark @+1 {{would read the tensor, but its buffer may have been written to [fold-buffer-written]}}
  %r = memref.load %m[%i] : memref<2xf32>
  return %r : f32
}

// -----

// Only in MLIR 22: later releases need `read_only`.
// CHECK-LABEL: @only_read
// CHECK: tensor.extract
func.func @only_read(%t: tensor<2xf32>, %v: f32, %i: index) -> f32 {
  %m = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf32>
  %r = memref.load %m[%i] : memref<2xf32>
  return %r : f32
}
