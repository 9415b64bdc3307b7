// RUN: demo-opt %s --split-input-file --verify-diagnostics --demo-drop-unit-flips | FileCheck %s

func.func @dynamic_axis(%x: tensor<4x?xf32>) -> tensor<4x?xf32> {
  // expected-error @+1 {{dimension 1 is dynamic [lower-demo-static-axis]}}
  %0 = demo.flip %x axis = 1 : tensor<4x?xf32>
  return %0 : tensor<4x?xf32>
}

// -----

// CHECK-LABEL: @unit_axis
// CHECK-NEXT: return %arg0
func.func @unit_axis(%x: tensor<?x1xf32>) -> tensor<?x1xf32> {
  %0 = demo.flip %x axis = 1 : tensor<?x1xf32>
  return %0 : tensor<?x1xf32>
}
