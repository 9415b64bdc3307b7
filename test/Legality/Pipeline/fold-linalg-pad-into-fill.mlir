// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

// GIVEN: dense<[1, 2]> : tensor<2xi32>
// GIVEN: dense<0> : tensor<8xi32>
// GIVEN: 7 : i32
// RETURNS: dense<[7, 7, 7, 1, 7, 2, 7, 7]> : tensor<8xi32>
func.func @strided(%s: tensor<2xi32>, %e: tensor<8xi32>, %v: i32) -> tensor<8xi32> {
  %a = tensor.pad %s low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<2xi32> to tensor<3xi32>
  %z = linalg.fill ins(%v : i32) outs(%e : tensor<8xi32>) -> tensor<8xi32>
  // expected-remark @+1 {{would add the low amount of dimension 0 to the offset without the stride [fold-linalg-pad-into-fill]}}
  %r = tensor.insert_slice %a into %z[1] [3] [2] : tensor<3xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}

// -----

// GIVEN: dense<[1, 2]> : tensor<2xi32>
// GIVEN: dense<0> : tensor<8xi32>
// GIVEN: 7 : i32
// RETURNS: dense<[7, 1, 7, 7, 7, 7, 7, 7]> : tensor<8xi32>
func.func @cropped(%s: tensor<2xi32>, %e: tensor<8xi32>, %v: i32) -> tensor<8xi32> {
  %a = tensor.pad %s low[0] high[-1] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<2xi32> to tensor<1xi32>
  %z = linalg.fill ins(%v : i32) outs(%e : tensor<8xi32>) -> tensor<8xi32>
  // expected-remark @+1 {{would insert what the pad has cropped from dimension 0 [fold-linalg-pad-into-fill]}}
  %r = tensor.insert_slice %a into %z[1] [1] [1] : tensor<1xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}

// -----

// CHECK-LABEL: @high_only
// CHECK-NOT: tensor.pad
func.func @high_only(%s: tensor<2xi32>, %e: tensor<8xi32>, %v: i32) -> tensor<8xi32> {
  %a = tensor.pad %s low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<2xi32> to tensor<3xi32>
  %z = linalg.fill ins(%v : i32) outs(%e : tensor<8xi32>) -> tensor<8xi32>
  %r = tensor.insert_slice %a into %z[1] [3] [2] : tensor<3xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}
