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

// -----

// CHECK: "linalg.sub"
func.func @indices(%m: memref<2xindex>) {
  "linalg.sub"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: index, %y: index, %z: index):
    %0 = arith.subi %x, %y : index
    linalg.yield %0 : index
  }) : (memref<2xindex>, memref<2xindex>, memref<2xindex>) -> ()
  return
}

// -----

// CHECK: "linalg.sub"
func.func @bits(%m: memref<2xi1>) {
  "linalg.sub"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: i1, %y: i1, %z: i1):
    %0 = arith.subi %x, %y : i1
    linalg.yield %0 : i1
  }) : (memref<2xi1>, memref<2xi1>, memref<2xi1>) -> ()
  return
}

// -----

// CHECK: "linalg.sub"
func.func @vectors(%m: memref<2xvector<2xi8>>) {
  "linalg.sub"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: vector<2xi8>, %y: vector<2xi8>, %z: vector<2xi8>):
    %0 = arith.subi %x, %y : vector<2xi8>
    linalg.yield %0 : vector<2xi8>
  }) : (memref<2xvector<2xi8>>, memref<2xvector<2xi8>>, memref<2xvector<2xi8>>) -> ()
  return
}

// -----

// CHECK: linalg.sub ins
func.func @numbers(%m: memref<2xi8>) {
  "linalg.sub"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: i8, %y: i8, %z: i8):
    %0 = arith.subi %x, %y : i8
    linalg.yield %0 : i8
  }) : (memref<2xi8>, memref<2xi8>, memref<2xi8>) -> ()
  return
}
