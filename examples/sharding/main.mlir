// What each device runs. It is appended to mlp.mlir once that is partitioned.
func.func private @printMemrefF32(tensor<*xf32>)

func.func @main() {
  %started = mpi.init : !mpi.retval
  %x = arith.constant dense<[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]]> : tensor<1x2x3xf32>
  %first = arith.constant dense<[[[1.0, 0.0, 0.0, -1.0], [0.0, 1.0, 0.0, -1.0], [0.0, 0.0, 1.0, -1.0]]]> : tensor<1x3x4xf32>
  %second = arith.constant dense<[[[1.0, 1.0], [1.0, 10.0], [1.0, 100.0], [7.0, 7.0]]]> : tensor<1x4x2xf32>

  // The partitioned function takes this device's shards.
  %w1 = shard.all_slice %first on @devices grid_axes = [0] slice_axis = 2 : tensor<1x3x4xf32> -> tensor<1x3x2xf32>
  %w2 = shard.all_slice %second on @devices grid_axes = [0] slice_axis = 1 : tensor<1x4x2xf32> -> tensor<1x2x2xf32>
  %y = call @mlp(%x, %w1, %w2) : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>

  %zero = arith.constant 0 : index
  %device = shard.process_linear_index on @devices : index
  %prints = arith.cmpi eq, %device, %zero : index
  scf.if %prints {
    %unranked = tensor.cast %y : tensor<1x2x2xf32> to tensor<*xf32>
    func.call @printMemrefF32(%unranked) : (tensor<*xf32>) -> ()
  }
  %ended = mpi.finalize : !mpi.retval
  return
}
