// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --fold-tensor-subset-ops | FileCheck %s

// CHECK-LABEL: @comparison(
// CHECK: tosa.equal
func.func @comparison() -> tensor<*xi1> {
  %a = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  // expected-remark @+1 {{would fold to a constant, but its result 'tensor<*xi1>' has no static shape [fold-result-type]}}
  %r = tosa.equal %a, %a : (tensor<2xi32>, tensor<2xi32>) -> tensor<*xi1>
  return %r : tensor<*xi1>
}

// -----

// CHECK-LABEL: @cast(
// CHECK: tosa.cast
func.func @cast() -> tensor<*xf32> {
  %a = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  // expected-remark @+1 {{would fold to a constant, but its result 'tensor<*xf32>' has no static shape [fold-result-type]}}
  %r = tosa.cast %a : (tensor<2xi32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @product(
// CHECK: tosa.mul
func.func @product() -> tensor<?xi32> {
  %a = "tosa.const"() <{values = dense<6> : tensor<2xi32>}> : () -> tensor<2xi32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-remark @+1 {{would fold to a constant, but its result 'tensor<?xi32>' has no static shape [fold-result-type]}}
  %r = tosa.mul %a, %a, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// Only in MLIR 22: later releases have a fix.
// CHECK-LABEL: @negations(
// CHECK-COUNT-2: tosa.negate
func.func @negations(%x: tensor<?xf32>) -> tensor<2xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %n = tosa.negate %x, %z, %z : (tensor<?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  // expected-remark @+1 {{would fold to a value of type 'tensor<?xf32>', but its result is 'tensor<2xf32>' [fold-result-type]}}
  %r = tosa.negate %n, %z, %z : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// Only in MLIR 22: later releases have a fix.
// CHECK-LABEL: @identity(
// CHECK: return {{.*}} : tensor<?x3xf32>
func.func @identity(%x: tensor<2x3xf32>) -> tensor<?x3xf32> {
  // expected-remark @+1 {{would fold to a value of type 'tensor<2x3xf32>', but its result is 'tensor<?x3xf32>' [fold-result-type]}}
  %r = tosa.transpose %x {perms = array<i32: 0, 1>} : (tensor<2x3xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// -----

// CHECK-LABEL: @static(
// CHECK-NEXT: dense<1.000000e+00>
func.func @static() -> tensor<2xf32> {
  %a = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %r = tosa.cast %a : (tensor<2xi32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
