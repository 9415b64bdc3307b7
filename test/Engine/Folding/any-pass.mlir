// Passes of each kind finish, skip the faulty folds, and leave no trace.

// DEFINE: %{check} = FileCheck %s --implicit-check-not=unrealized_conversion_cast --implicit-check-not=tensor.cast
// RUN: harden-opt %s --sccp | %{check}
// RUN: harden-opt %s --tosa-make-broadcastable | %{check}
// RUN: harden-opt %s --tosa-narrow-i64-to-i32 | %{check}
// RUN: harden-opt %s --tosa-to-scf | %{check}
// RUN: harden-opt %s --composite-fixed-point-pass=pipeline=sccp,canonicalize | %{check}


// CHECK-LABEL: @behind_folds
// CHECK: tosa.mul
func.func @behind_folds(%x: tensor<2xf32>) -> tensor<2xf32> {
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = tosa.sub %0, %0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %2 = tosa.cast %1 : (tensor<2xi32>) -> tensor<2xf32>
  %3 = tosa.mul %x, %2, %s : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

// CHECK-LABEL: @behind_identity
// CHECK-COUNT-2: tosa.negate
func.func @behind_identity(%x: tensor<2xi8>) -> tensor<2xi8> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.negate %x, %z, %z : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %1 = tosa.cast %0 : (tensor<2xi8>) -> tensor<2xi8>
  %2 = tosa.negate %1, %z, %z : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %2 : tensor<2xi8>
}

// This op folds whatever its operand is.
// CHECK-LABEL: @wrong_type
// CHECK: tosa.reverse %arg0
func.func @wrong_type(%x: tensor<1x4xf32>) -> tensor<?x4xf32> {
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<1x4xf32>) -> tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}

// CHECK-LABEL: @same_operand_twice
// CHECK: return {{.*}} : tensor<?xi8>
func.func @same_operand_twice(%c: tensor<2xi1>) -> tensor<?xi8> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<2xi8>) -> tensor<2xi8>
  %2 = tosa.select %c, %1, %1 : (tensor<2xi1>, tensor<2xi8>, tensor<2xi8>) -> tensor<?xi8>
  return %2 : tensor<?xi8>
}

// The last two negations must not cancel, whichever pair the pass meets first.
// CHECK-LABEL: @either_order
// CHECK: return {{.*}} : tensor<2xf32>
func.func @either_order(%x: tensor<2xf32>) -> tensor<2xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.negate %x, %z, %z : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?xf32>
  %1 = tosa.negate %0, %z, %z : (tensor<?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  %2 = tosa.negate %1, %z, %z : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}
