// RUN: harden-opt %s --sccp | FileCheck %s --implicit-check-not=unrealized_conversion_cast

// `sccp` tries the fold with the first argument before it learns of the second.
// CHECK-LABEL: @compare(
// CHECK: tosa.equal
func.func private @compare(%x: tensor<2xi32>) -> tensor<*xi1> {
  %0 = tosa.equal %x, %x : (tensor<2xi32>, tensor<2xi32>) -> tensor<*xi1>
  return %0 : tensor<*xi1>
}

func.func @passing_constant(%x: tensor<2xi32>) -> (tensor<*xi1>, tensor<*xi1>) {
  %c = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = call @compare(%c) : (tensor<2xi32>) -> tensor<*xi1>
  %1 = call @compare(%x) : (tensor<2xi32>) -> tensor<*xi1>
  return %0, %1 : tensor<*xi1>, tensor<*xi1>
}
