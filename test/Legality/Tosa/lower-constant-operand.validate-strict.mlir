// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-validate=strict-op-spec-alignment | FileCheck %s

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "none", profiles = [pro_int, pro_fp], extensions = [variable, dynamic, shape]>} {
  func.func @border(%a: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
    %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %zero = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %computed = tosa.max_shape %zero, %zero : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    // expected-error @+1 {{border is not a tosa.const_shape [lower-constant-operand]}}
    %r = tosa.resize %a, %scale, %zero, %computed {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
    return %r : tensor<1x3x3x1xf32>
  }
}

// -----

// CHECK-LABEL: @literal
// CHECK: tosa.resize
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [variable, dynamic, shape]>} {
  func.func @literal(%a: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
    %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %zero = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %r = tosa.resize %a, %scale, %zero, %zero {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
    return %r : tensor<1x3x3x1xf32>
  }
}
