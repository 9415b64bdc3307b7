// The pattern that takes in a cast asserts that a tile size which it makes
// static is a constant of that value.
// RUN: harden-opt %s --canonicalize | FileCheck %s
// REQUIRES: asserts

// CHECK-LABEL: @unknown
// CHECK: linalg.unpack {{.*}} : tensor<1x?xi32> -> tensor<7xi32>
func.func @unknown(%x: tensor<1x8xi32>, %tile: index, %out: tensor<7xi32>) -> tensor<7xi32> {
  %0 = tensor.cast %x : tensor<1x8xi32> to tensor<1x?xi32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%tile] into %out : tensor<1x?xi32> -> tensor<7xi32>
  return %1 : tensor<7xi32>
}

// CHECK-LABEL: @other
// CHECK: linalg.unpack {{.*}} : tensor<1x?xi32> -> tensor<7xi32>
func.func @other(%x: tensor<1x8xi32>, %out: tensor<7xi32>) -> tensor<7xi32> {
  %tile = arith.constant 256 : index
  %0 = tensor.cast %x : tensor<1x8xi32> to tensor<1x?xi32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%tile] into %out : tensor<1x?xi32> -> tensor<7xi32>
  return %1 : tensor<7xi32>
}

// CHECK-LABEL: @same
// CHECK: linalg.unpack {{.*}} : tensor<1x8xi32> -> tensor<7xi32>
func.func @same(%x: tensor<1x8xi32>, %out: tensor<7xi32>) -> tensor<7xi32> {
  %tile = arith.constant 8 : index
  %0 = tensor.cast %x : tensor<1x8xi32> to tensor<1x?xi32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%tile] into %out : tensor<1x?xi32> -> tensor<7xi32>
  return %1 : tensor<7xi32>
}
