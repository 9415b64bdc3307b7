// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --transform-interpreter | FileCheck %s

// CHECK-LABEL: @outside
// CHECK: tensor<3xf32> to tensor<2xf32>
func.func @outside(%t: tensor<8x1xf32>) -> tensor<2xf32> {
  %offset = arith.constant 4 : index
  %0 = tensor.extract_slice %t[%offset, 0] [3, 1] [2, 1] : tensor<8x1xf32> to tensor<3xf32>
  // expected-remark @+1 {{would make a slice static that is out of the bounds of 'tensor<8x1xf32>' [fold-tensor-slice-bounds]}}
  %1 = tensor.extract_slice %0[1] [2] [1] : tensor<3xf32> to tensor<2xf32>
  return %1 : tensor<2xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: @inside
// CHECK: %arg0[5, 0] [2, 1] [2, 1]
func.func @inside(%t: tensor<8x1xf32>) -> tensor<2xf32> {
  %offset = arith.constant 3 : index
  %0 = tensor.extract_slice %t[%offset, 0] [3, 1] [2, 1] : tensor<8x1xf32> to tensor<3xf32>
  %1 = tensor.extract_slice %0[1] [2] [1] : tensor<3xf32> to tensor<2xf32>
  return %1 : tensor<2xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice
    } : !transform.any_op
    transform.yield
  }
}
