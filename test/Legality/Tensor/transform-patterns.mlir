// Stock crashes on each of these functions, or makes IR that does not verify.
// RUN: harden-opt %s --transform-interpreter --harden-remarks --verify-diagnostics

module attributes {transform.with_named_sequence} {
  func.func @generated_poison() -> tensor<2xi32> {
    %p = ub.poison : i32
    // expected-remark @+1 {{would become a constant of elements #ub.poison [fold-tensor-constant-elements]}}
    %r = tensor.generate {
    ^bb0(%i: index):
      tensor.yield %p : i32
    } : tensor<2xi32>
    return %r : tensor<2xi32>
  }

  func.func @cropped_constant() -> tensor<3xi32> {
    %zero = arith.constant 0 : i32
    %s = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
    // expected-remark @+1 {{would write the cropped elements outside its result [fold-tensor-pad-crop]}}
    %r = tensor.pad %s low[-2] high[1] {
    ^bb0(%i: index):
      tensor.yield %zero : i32
    } : tensor<4xi32> to tensor<3xi32>
    return %r : tensor<3xi32>
  }

  func.func @encoded_concat() -> tensor<4xi32, "e"> {
    %e = tensor.empty() : tensor<2xi32>
    // expected-remark @+1 {{would lose the encoding "e" [fold-result-type]}}
    %r = tensor.concat dim(0) %e, %e : (tensor<2xi32>, tensor<2xi32>) -> tensor<4xi32, "e">
    return %r : tensor<4xi32, "e">
  }

  func.func @constant_size(%x: tensor<6xi32>) -> tensor<?x3xi32> {
    %one = arith.constant 1 : index
    %e = tensor.expand_shape %x [[0, 1]] output_shape [2, 3] : tensor<6xi32> into tensor<2x3xi32>
    // expected-remark @+1 {{would expand a static size into 'tensor<?x3xi32>' [fold-result-type]}}
    %r = tensor.extract_slice %e[1, 0] [%one, 3] [1, 1] : tensor<2x3xi32> to tensor<?x3xi32>
    return %r : tensor<?x3xi32>
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %functions = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %functions {
      transform.apply_patterns.tensor.bubble_up_extract_slice
      transform.apply_patterns.tensor.fold_tensor_empty
      transform.apply_patterns.tensor.rewrite_as_constant
    } : !transform.any_op
    transform.yield
  }
}
