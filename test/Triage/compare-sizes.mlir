// A run with sizes that do not fit is not judged, although its result changes.

// RUN: harden-triage compare %s --pipeline=canonicalize -o %t | FileCheck %s
// CHECK: functions: 1 equal, 0 different, 1 not compared

func.func @inner_size(%a: tensor<1x2xi8>, %b: tensor<2x2xi8>, %c: tensor<1x2xi8>, %n: index) -> tensor<1x2xi8> {
  %part = tensor.extract_slice %a[0, 0] [1, %n] [1, 1] : tensor<1x2xi8> to tensor<1x?xi8>
  %0 = linalg.matmul ins(%part, %b : tensor<1x?xi8>, tensor<2x2xi8>) outs(%c : tensor<1x2xi8>) -> tensor<1x2xi8>
  return %0 : tensor<1x2xi8>
}

func.func @beyond_rank(%x: tensor<2xi64>) -> index {
  %c1 = arith.constant 1 : index
  %0 = tensor.dim %x, %c1 : tensor<2xi64>
  return %0 : index
}
