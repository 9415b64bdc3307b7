// A module that would not parse again from its custom syntax is printed in the generic form.
// RUN: harden-opt %s --split-input-file > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt %t --split-input-file

// CHECK: "tosa.yield"() : () -> ()
func.func @empty_yield(%c: tensor<i1>) {
  "tosa.cond_if"(%c) ({ "tosa.yield"() : () -> () }, { "tosa.yield"() : () -> () }) : (tensor<i1>) -> ()
  return
}

// -----

// CHECK: "arith.addi"
func.func @other_operand_type(%x: tensor<2xi32>, %y: tensor<?xi32>) {
  %0 = "arith.addi"(%x, %y) : (tensor<2xi32>, tensor<?xi32>) -> tensor<2xi32>
  return
}

// -----

// CHECK: func.func @same_types
func.func @same_types(%x: tensor<2xi32>) {
  %0 = arith.addi %x, %x : tensor<2xi32>
  return
}
