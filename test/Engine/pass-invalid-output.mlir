// The rule that would prevent the fault is off, so the fallback names the pass.
// RUN: not harden-opt %s --split-input-file --canonicalize --harden-rules=-fold-result-type 2>&1 | FileCheck %s --implicit-check-not=error:

// REQUIRES: mlir-22
// CHECK: error: type of return operand 0
// CHECK: note: this is the output of 'canonicalize', whose input was valid [pass-invalid-output]
func.func @broken(%x: tensor<1x4xf32>) -> tensor<?x4xf32> {
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<1x4xf32>) -> tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}

// -----

func.func @kept_valid(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}
