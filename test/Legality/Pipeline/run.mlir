// Each function is one that stock crashes on or computes wrongly, in at least one of these pipelines.

// DEFINE: %{check} = %{finish} | %{run} | FileCheck %s --match-full-lines
// RUN: harden-opt %s --scf-forall-to-for --one-shot-bufferize=bufferize-function-boundaries --fold-memref-alias-ops %{check}
// RUN: harden-opt %s --int-range-optimizations --remove-dead-values --canonicalize --one-shot-bufferize=bufferize-function-boundaries --canonicalize %{check}
// RUN: harden-opt %s --one-shot-bufferize='bufferize-function-boundaries copy-before-write' %{check}

func.func @print(%t: tensor<?xi32>) {
  %zero = arith.constant 0 : index
  %pad = arith.constant -1 : i32
  %v = vector.transfer_read %t[%zero], %pad : tensor<?xi32>, vector<6xi32>
  vector.print %v : vector<6xi32>
  return
}

func.func @swapped_writes(%a: tensor<2xi32>, %p: tensor<1xi32>, %q: tensor<1xi32>) {
  %x = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  %y = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  %r:2 = scf.forall (%i) in (2) shared_outs(%u = %x, %v = %y) -> (tensor<?xi32>, tensor<?xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %q into %v[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
      tensor.parallel_insert_slice %p into %u[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  call @print(%r#0) : (tensor<?xi32>) -> ()
  call @print(%r#1) : (tensor<?xi32>) -> ()
  return
}

func.func @dropped_dim(%t: tensor<2x3x2x2xi32>, %i: index) {
  %zero = arith.constant 0 : index
  %s = tensor.extract_slice %t[0, 0, 0, 0] [1, 3, 1, 2] [1, 1, 1, 1] : tensor<2x3x2x2xi32> to tensor<1x3x2xi32>
  %r = tensor.extract %s[%zero, %i, %i] : tensor<1x3x2xi32>
  vector.print %r : i32
  return
}

func.func @two_dynamic_sizes(%t: tensor<?xi32>, %rows: index, %columns: index, %i: index) {
  %e = tensor.expand_shape %t [[0, 1]] output_shape [%rows, %columns] : tensor<?xi32> into tensor<?x?xi32>
  %row = tensor.extract_slice %e[%i, 0] [1, %columns] [1, 1] : tensor<?x?xi32> to tensor<?xi32>
  call @print(%row) : (tensor<?xi32>) -> ()
  return
}

// One element is taken whatever the stride.
func.func @marker_stride(%t: tensor<?xi32>) {
  %marker = arith.constant -9223372036854775808 : index
  %s = tensor.extract_slice %t[4] [1] [%marker] : tensor<?xi32> to tensor<1xi32>
  %d = tensor.cast %s : tensor<1xi32> to tensor<?xi32>
  call @print(%d) : (tensor<?xi32>) -> ()
  return
}

ml_program.global private mutable @variable(dense<8> : tensor<1xi32>) : tensor<1xi32>
func.func @exchange(%x: tensor<1xi32>) {
  %old = ml_program.global_load @variable : tensor<1xi32>
  ml_program.global_store @variable = %x : tensor<1xi32>
  %new = ml_program.global_load @variable : tensor<1xi32>
  %both = tensor.concat dim(0) %old, %new : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  call @print(%both) : (tensor<?xi32>) -> ()
  return
}

func.func @second(%unused: i32, %used: i32) -> i32 {
  return %used : i32
}

func.func private @never_called(%t: tensor<?xi32>) {
  call @print(%t) : (tensor<?xi32>) -> ()
  return
}

func.func @main() {
  %i1 = arith.constant 1 : index
  %i2 = arith.constant 2 : index
  %i3 = arith.constant 3 : index
  %zeros = arith.constant dense<0> : tensor<2xi32>
  %one = arith.constant dense<1> : tensor<1xi32>
  %two = arith.constant dense<2> : tensor<1xi32>

  // CHECK:      ( 1, 1, -1, -1, -1, -1 )
  // CHECK-NEXT: ( 2, 2, -1, -1, -1, -1 )
  call @swapped_writes(%zeros, %one, %two) : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> ()

  // CHECK-NEXT: 6
  %t = arith.constant dense<[[[[1, 2], [3, 4]], [[5, 6], [7, 8]], [[9, 10], [11, 12]]], [[[0, 0], [0, 0]], [[0, 0], [0, 0]], [[0, 0], [0, 0]]]]> : tensor<2x3x2x2xi32>
  call @dropped_dim(%t, %i1) : (tensor<2x3x2x2xi32>, index) -> ()

  // CHECK-NEXT: ( 4, 5, 6, -1, -1, -1 )
  %six = arith.constant dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>
  %list = tensor.cast %six : tensor<6xi32> to tensor<?xi32>
  call @two_dynamic_sizes(%list, %i2, %i3, %i1) : (tensor<?xi32>, index, index, index) -> ()

  // CHECK-NEXT: ( 5, -1, -1, -1, -1, -1 )
  call @marker_stride(%list) : (tensor<?xi32>) -> ()

  // CHECK-NEXT: ( 8, 2, -1, -1, -1, -1 )
  call @exchange(%two) : (tensor<1xi32>) -> ()

  // CHECK-NEXT: 9
  %seven = arith.constant 7 : i32
  %nine = arith.constant 9 : i32
  %r = call @second(%seven, %nine) : (i32, i32) -> i32
  vector.print %r : i32
  return
}
