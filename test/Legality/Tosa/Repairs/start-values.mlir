// The repair changes the start values in stock's output, and nothing else.
// RUN: mlir-opt %s %{lower} > %t.stock
// RUN: harden-opt %s %{lower} | sed -e 's/0xFF800000/-3.40282347E+38/' -e 's/0x7F800000/3.40282347E+38/' | diff %t.stock -
// RUN: harden-opt %s %{lower} | FileCheck %s --implicit-check-not=3.40282347E+38
// CHECK-DAG: arith.constant 0xFF800000 : f32
// CHECK-DAG: arith.constant 0x7F800000 : f32

// The upgrade step for a suite that pins stock's values.
// RUN: harden-opt %s %{lower} --harden-rules=-lower-tosa-infinite-extremum,-lower-tosa-all-nan-window | diff %t.stock -

!image = tensor<?x4x4x2xf32>
func.func @all(%x: !image) -> (tensor<?x1x4x2xf32>, tensor<?x4x1x2xf32>, tensor<?x4x4xi32>, !image) {
  %0 = tosa.reduce_max %x {axis = 1 : i32} : (!image) -> tensor<?x1x4x2xf32>
  %1 = tosa.reduce_min %x {axis = 2 : i32, nan_mode = IGNORE} : (!image) -> tensor<?x4x1x2xf32>
  %2 = tosa.argmax %x {axis = 3 : i32} : (!image) -> tensor<?x4x4xi32>
  %3 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 1, 1>} : (!image) -> !image
  return %0, %1, %2, %3 : tensor<?x1x4x2xf32>, tensor<?x4x1x2xf32>, tensor<?x4x4xi32>, !image
}
