// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

func.func @converted(%v: i8, %a: tensor<2xi8>, %b: tensor<2xi32>) -> tensor<2xi32> {
  %f = linalg.fill ins(%v : i8) outs(%a : tensor<2xi8>) -> tensor<2xi8>
  // expected-remark @+1 {{would fill elements of type 'i32' with a value of type 'i8' [fold-linalg-fill-type]}}
  %r = linalg.copy ins(%f : tensor<2xi8>) outs(%b : tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// CHECK-LABEL: @unsigned
// CHECK: cast_unsigned
// GIVEN: 7 : i32
// GIVEN: dense<[-1, 5]> : tensor<2xi8>
// GIVEN: dense<0> : tensor<2xi32>
// RETURNS: dense<[255, 5]> : tensor<2xi32>
func.func @unsigned(%v: i32, %a: tensor<2xi8>, %b: tensor<2xi32>) -> tensor<2xi32> {
  %f = linalg.fill ins(%v : i32) outs(%b : tensor<2xi32>) -> tensor<2xi32>
  // expected-remark @+1 {{would convert 'i8' to 'i32' as signed [fold-linalg-fill-type]}}
  %r = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : tensor<2xi8>) outs(%f : tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

func.func @less_static(%v: i32, %a: tensor<2xi32>) -> tensor<?xi32> {
  %f = linalg.fill ins(%v : i32) outs(%a : tensor<2xi32>) -> tensor<2xi32>
  // expected-remark @+1 {{would become a fill of type 'tensor<4xi32>', but its result is 'tensor<?xi32>' [fold-linalg-fill-type]}}
  %r = tensor.concat dim(0) %f, %f : (tensor<2xi32>, tensor<2xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// CHECK-LABEL: @inferred
// CHECK: tensor.concat dim(0) %arg1, %arg1
func.func @inferred(%v: i32, %a: tensor<2xi32>) -> tensor<4xi32> {
  %f = linalg.fill ins(%v : i32) outs(%a : tensor<2xi32>) -> tensor<2xi32>
  %r = tensor.concat dim(0) %f, %f : (tensor<2xi32>, tensor<2xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}
