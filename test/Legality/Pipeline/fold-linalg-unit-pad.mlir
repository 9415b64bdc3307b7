// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --linalg-fold-unit-extent-dims | FileCheck %s

func.func @inside(%s: tensor<1x2xi32>) -> tensor<1x4xi32> {
  // expected-remark @+1 {{would erase the constant that it pads with [fold-linalg-unit-pad]}}
  %r = tensor.pad %s low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    %v = arith.constant 7 : i32
    tensor.yield %v : i32
  } : tensor<1x2xi32> to tensor<1x4xi32>
  return %r : tensor<1x4xi32>
}

// -----

// CHECK-LABEL: @outside
// CHECK: tensor<2xi32> to tensor<4xi32>
func.func @outside(%s: tensor<1x2xi32>) -> tensor<1x4xi32> {
  %v = arith.constant 7 : i32
  %r = tensor.pad %s low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : i32
  } : tensor<1x2xi32> to tensor<1x4xi32>
  return %r : tensor<1x4xi32>
}

// -----

func.func @constant_amount(%s: tensor<1x2xi32>, %v: i32) -> tensor<?x4xi32> {
  %zero = arith.constant 0 : index
  // expected-remark @+1 {{would no longer have the type 'tensor<?x4xi32>' [fold-linalg-unit-pad]}}
  %r = tensor.pad %s low[%zero, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : i32
  } : tensor<1x2xi32> to tensor<?x4xi32>
  return %r : tensor<?x4xi32>
}

// -----

func.func @dynamic_marker(%t: tensor<1x?xf32>, %v: f32) -> tensor<1x?xf32> {
  %lowest = arith.constant -9223372036854775808 : index
  // expected-remark @+1 {{would no longer have the type 'tensor<1x?xf32>' [fold-linalg-unit-pad]}}
  %0 = tensor.pad %t low[0, %lowest] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<1x?xf32> to tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}
