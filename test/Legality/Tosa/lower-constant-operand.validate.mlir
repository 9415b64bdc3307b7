// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-validate | FileCheck %s
// RUN: harden-opt %s --split-input-file --tosa-validate | FileCheck %s --check-prefix=REPAIR

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [variable, dynamic, shape]>} {
  // REPAIR-LABEL: @scale(
  // REPAIR: tosa.max_shape
  // REPAIR: %[[SCALE:.*]] = tosa.const_shape {values = dense<[2, 1, 2, 1]>
  // REPAIR: tosa.resize %arg0, %[[SCALE]],
  func.func @scale(%a: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
    %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %zero = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %computed = tosa.max_shape %scale, %scale : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
    // expected-error @+1 {{scale is not a tosa.const_shape [lower-constant-operand]}}
    %r = tosa.resize %a, %computed, %zero, %zero {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
    return %r : tensor<1x3x3x1xf32>
  }
}

// -----

// CHECK-LABEL: @no_level
// CHECK: tosa.resize
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "none", profiles = [pro_int, pro_fp], extensions = [variable, dynamic, shape]>} {
  func.func @no_level(%a: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
    %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %zero = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %computed = tosa.max_shape %scale, %scale : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
    %r = tosa.resize %a, %computed, %zero, %zero {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
    return %r : tensor<1x3x3x1xf32>
  }
}

// -----

// CHECK-LABEL: @offset
// CHECK: tosa.resize
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [variable, dynamic, shape]>} {
  func.func @offset(%a: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
    %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %zero = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %computed = tosa.max_shape %zero, %zero : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %r = tosa.resize %a, %scale, %computed, %zero {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
    return %r : tensor<1x3x3x1xf32>
  }
}
