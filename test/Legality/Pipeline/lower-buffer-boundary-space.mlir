// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --one-shot-bufferize=bufferize-function-boundaries

func.func @returned(%v: f32) -> tensor<2xf32> {
  // expected-remark @+1 {{which leaves the function; repaired: copied it into the default space [lower-buffer-boundary-space]}}
  %t = bufferization.alloc_tensor() {memory_space = 1} : tensor<2xf32>
  %r = linalg.fill ins(%v : f32) outs(%t : tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func private @callee(tensor<2xf32>)
func.func @passed(%m: memref<2xf32, 1>) {
  // expected-remark @+1 {{which leaves the function; repaired: copied it into the default space [lower-buffer-boundary-space]}}
  %t = bufferization.to_tensor %m restrict : memref<2xf32, 1> to tensor<2xf32>
  call @callee(%t) : (tensor<2xf32>) -> ()
  return
}

// -----

func.func @only_read(%m: memref<2xf32, 1>, %out: tensor<2xf32>) -> tensor<2xf32> {
  %t = bufferization.to_tensor %m restrict : memref<2xf32, 1> to tensor<2xf32>
  %r = linalg.copy ins(%t : tensor<2xf32>) outs(%out : tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
