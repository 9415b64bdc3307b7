// RUN: %python -B %S/../Inputs/ranks.py %s | FileCheck %s

// Two steps of a stencil of nine points, with zeros around the matrix. Each rank
// takes them on its quarter and gathers the result, and also on the whole matrix.
// CHECK-COUNT-4: rank {{[0-3]}}: [4512, 6769, 7868, 7675, 6616, 3713, 5349, 8136, 9505, 10006, 8868, 5124, 3862, 5874, 6926, 7835, 7104, 4111, 1559, 2376, 2877, 3380, 3019, 1626] [4512, 6769, 7868, 7675, 6616, 3713, 5349, 8136, 9505, 10006, 8868, 5124, 3862, 5874, 6926, 7835, 7104, 4111, 1559, 2376, 2877, 3380, 3019, 1626]
!halos = tensor<4x5xi32>
shard.grid @g(shape = 2x2)
func.func @f() -> (tensor<4x6xi32>, tensor<4x6xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %start = arith.constant dense<[[0, 3, 2, 7, 8, 5], [7, 0, 9, 4, 5, 2], [4, 7, 6, 1, 2, 9], [1, 4, 3, 8, 9, 6]]> : tensor<4x6xi32>
  %weights = arith.constant dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>

  %rows = shard.all_slice %start on @g grid_axes = [0] slice_axis = 0 : tensor<4x6xi32> -> tensor<2x6xi32>
  %own = shard.all_slice %rows on @g grid_axes = [1] slice_axis = 1 : tensor<2x6xi32> -> tensor<2x3xi32>
  %end = scf.for %step = %c0 to %c2 step %c1 iter_args(%x = %own) -> tensor<2x3xi32> {
    %border = arith.constant dense<0> : !halos
    %zeros = arith.constant dense<0> : tensor<2x3xi32>
    %padded = tensor.insert_slice %x into %border[1, 1] [2, 3] [1, 1] : tensor<2x3xi32> into !halos
    %filled = shard.update_halo %padded on @g split_axes = [[0], [1]] halo_sizes = [1, 1, 1, 1] : !halos
    %y = linalg.conv_2d ins(%filled, %weights : !halos, tensor<3x3xi32>) outs(%zeros : tensor<2x3xi32>) -> tensor<2x3xi32>
    %next = bufferization.materialize_in_destination %y in %x : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    scf.yield %next : tensor<2x3xi32>
  }
  %wide = shard.all_gather %end on @g grid_axes = [1] gather_axis = 1 : tensor<2x3xi32> -> tensor<2x6xi32>
  %gathered = shard.all_gather %wide on @g grid_axes = [0] gather_axis = 0 : tensor<2x6xi32> -> tensor<4x6xi32>

  %whole = scf.for %step = %c0 to %c2 step %c1 iter_args(%x = %start) -> tensor<4x6xi32> {
    %border = arith.constant dense<0> : tensor<6x8xi32>
    %zeros = arith.constant dense<0> : tensor<4x6xi32>
    %padded = tensor.insert_slice %x into %border[1, 1] [4, 6] [1, 1] : tensor<4x6xi32> into tensor<6x8xi32>
    %y = linalg.conv_2d ins(%padded, %weights : tensor<6x8xi32>, tensor<3x3xi32>) outs(%zeros : tensor<4x6xi32>) -> tensor<4x6xi32>
    %next = bufferization.materialize_in_destination %y in %x : (tensor<4x6xi32>, tensor<4x6xi32>) -> tensor<4x6xi32>
    scf.yield %next : tensor<4x6xi32>
  }
  return %gathered, %whole : tensor<4x6xi32>, tensor<4x6xi32>
}
