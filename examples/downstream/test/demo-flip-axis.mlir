// RUN: demo-opt %s --split-input-file --verify-diagnostics

func.func @bad_axis(%x: tensor<4x1xf32>) {
  // expected-error @+1 {{axis 2 is out of bounds [0, 2) [demo-flip-axis]}}
  %0 = demo.flip %x axis = 2 : tensor<4x1xf32>
  return
}

// -----

func.func @last_axis(%x: tensor<4x1xf32>) {
  %0 = demo.flip %x axis = 1 : tensor<4x1xf32>
  return
}
