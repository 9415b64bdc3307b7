// Each function has a fault that only some arguments, or some place, shows.

// RUN: rm -rf %t
// RUN: not harden-triage compare %s --tool=%S/Inputs/miscompiling-opt.sh \
// RUN:   --pipeline=cse --no-reduce -o %t | FileCheck %s
// RUN: cat %t/*.mlir | FileCheck %s --check-prefix=MAIN \
// RUN:   --implicit-check-not="does not show"

// MAIN-COUNT-12: // In @main,

// CHECK-LABEL: @sign_bit: cse changes its values
// CHECK-NEXT: argument 0 = -{{[0-9]+}} : i8
// CHECK-NEXT: result 0 is -{{[0-9]+}} before, and {{[0-9]+}} after
func.func @sign_bit(%x: i8) -> i32 {
  %0 = arith.extsi %x {becomes = "arith.extui"} : i8 to i32
  return %0 : i32
}

// CHECK-LABEL: @nan: cse changes
// CHECK: result 0 is NaN before
func.func @nan(%x: f16, %y: f16) -> f16 {
  %0 = arith.maximumf %x, %y {becomes = "arith.maxnumf"} : f16
  return %0 : f16
}

// CHECK-LABEL: @tie: cse changes
// CHECK: result 0 at [{{[01], [0-2]}}] is
func.func @tie(%x: vector<2x3xf32>) -> vector<2x3xf32> {
  %0 = math.roundeven %x {becomes = "math.round"} : vector<2x3xf32>
  return %0 : vector<2x3xf32>
}

// CHECK-LABEL: @booleans: cse changes
// CHECK-NEXT: argument 0 = true : i1
// CHECK-NEXT: argument 1 = true : i1
func.func @booleans(%x: i1, %y: i1) -> i1 {
  %0 = arith.ori %x, %y {becomes = "arith.xori"} : i1
  return %0 : i1
}

// CHECK-LABEL: @one_constant: cse changes
// CHECK-NEXT: argument 0 = 123456 : i32
func.func @one_constant(%x: i32) -> i32 {
  %magic = arith.constant 123456 : i32
  %is = arith.cmpi eq, %x, %magic : i32
  %0 = arith.extui %is {becomes = "arith.extsi"} : i1 to i32
  return %0 : i32
}

// CHECK-LABEL: @memref_argument: cse changes
// CHECK: argument 1 at [2] is
func.func @memref_argument(%x: i32, %m: memref<?xi32, strided<[2], offset: 1>>) {
  %c2 = arith.constant 2 : index
  %old = memref.load %m[%c2] : memref<?xi32, strided<[2], offset: 1>>
  %new = arith.addi %old, %x {becomes = "arith.subi"} : i32
  memref.store %new, %m[%c2] : memref<?xi32, strided<[2], offset: 1>>
  return
}

// CHECK-LABEL: @prints: cse changes
// CHECK: word 1 of what it prints is 1000001 before, and 999999 after
func.func @prints() {
  %million = arith.constant 1000000 : i32
  %one = arith.constant 1 : i32
  %0 = arith.addi %million, %one {becomes = "arith.subi"} : i32
  vector.print %one : i32
  vector.print %0 : i32
  return
}

// The sizes have to fit each other and the static ones.
// CHECK-LABEL: @dynamic_sizes: cse changes
// CHECK-NEXT: tensor<?x11xf32> of sizes {{\[}}[[ROWS:[0-9]+]], 11]
// CHECK-NEXT: tensor<?x?xf32> of sizes [11, 23]
// CHECK-NEXT: tensor<?x23xf32> of sizes {{\[}}[[ROWS]], 23]
func.func @dynamic_sizes(%a: tensor<?x11xf32>, %b: tensor<?x?xf32>, %c: tensor<?x23xf32>) -> tensor<?x23xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<?x11xf32>, tensor<?x?xf32>) outs(%c : tensor<?x23xf32>) -> tensor<?x23xf32>
  %1 = arith.addf %0, %0 {becomes = "arith.mulf"} : tensor<?x23xf32>
  return %1 : tensor<?x23xf32>
}

// CHECK-LABEL: @unequal_sizes: cse changes
// CHECK: the shape of result 0 is
func.func @unequal_sizes(%t: tensor<?x?xi8>, %x: i8) -> tensor<?xi8> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %t, %c0 : tensor<?x?xi8>
  %columns = tensor.dim %t, %c1 : tensor<?x?xi8>
  %size = arith.maxsi %rows, %columns {becomes = "arith.minsi"} : index
  %0 = tensor.splat %x[%size] : tensor<?xi8>
  return %0 : tensor<?xi8>
}

// CHECK-LABEL: @complex: cse changes
// CHECK: result 0 is (1, -2) before, and (-1, -2) after
func.func @complex(%x: complex<f32>) -> complex<f32> {
  %0 = complex.conj %x {becomes = "complex.neg"} : complex<f32>
  return %0 : complex<f32>
}

// Rounding could tip this comparison, but here the original is exact.
// CHECK-LABEL: @exact_tie: cse changes
// CHECK: result 0 is 0 before, and 2 after
func.func @exact_tie() -> f32 {
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %huge = arith.constant 1.0e30 : f32
  %none = arith.subf %one, %one : f32
  %differs = arith.cmpf une, %none, %zero : f32
  %0 = arith.subf %one, %one {becomes = "arith.addf"} : f32
  %1 = arith.select %differs, %huge, %0 : f32
  return %1 : f32
}

// CHECK-LABEL: @new_trap: cse changes
// CHECK: the call returns before, and traps (a division by zero) after
func.func @new_trap(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.andi %zero, %x {becomes = "arith.divui"} : i32
  return %0 : i32
}

// CHECK: functions: 0 equal, 12 different, 0 not compared
