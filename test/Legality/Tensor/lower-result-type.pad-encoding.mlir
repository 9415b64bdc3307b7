// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-legality=for=convert-tensor-to-linalg
// RUN: harden-opt %s --split-input-file --harden-repair=all --convert-tensor-to-linalg | FileCheck %s

// CHECK-LABEL: @constant_value
// CHECK: %[[PADDED:.*]] = tensor.insert_slice %arg0 into %{{.*}}[1] [4] [1]
// CHECK: tensor.cast %[[PADDED]] : tensor<5xf32> to tensor<5xf32, "tag">
func.func @constant_value(%x: tensor<4xf32, "tag">, %v: f32) -> tensor<5xf32, "tag"> {
  // expected-error @+1 {{result has the encoding "tag", which the lowering drops [lower-result-type]}}
  %r = tensor.pad %x low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32, "tag"> to tensor<5xf32, "tag">
  return %r : tensor<5xf32, "tag">
}

// -----

func.func @only_the_source(%x: tensor<4xf32, "tag">, %v: f32) -> tensor<5xf32> {
  %r = tensor.pad %x low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32, "tag"> to tensor<5xf32>
  return %r : tensor<5xf32>
}
