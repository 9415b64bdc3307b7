// The greatest score of each row, among the positions that a mask keeps.
func.func @best_scores(%scores: tensor<2x3xf32>, %keep: tensor<2x3xi1>) -> tensor<2x1xf32> {
  %never = "tosa.const"() <{values = dense<0xFF800000> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %masked = tosa.select %keep, %scores, %never : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<1x1xf32>) -> tensor<2x3xf32>
  %best = tosa.reduce_max %masked {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  return %best : tensor<2x1xf32>
}

func.func private @printMemrefF32(tensor<*xf32>)

// The mask keeps nothing of the second row, so its greatest score is -inf.
func.func @main() {
  %scores = arith.constant dense<[[1.0, 5.0, 3.0], [4.0, 2.0, 6.0]]> : tensor<2x3xf32>
  %keep = arith.constant dense<[[true, false, true], [false, false, false]]> : tensor<2x3xi1>
  %best = call @best_scores(%scores, %keep) : (tensor<2x3xf32>, tensor<2x3xi1>) -> tensor<2x1xf32>
  %any = tensor.cast %best : tensor<2x1xf32> to tensor<*xf32>
  call @printMemrefF32(%any) : (tensor<*xf32>) -> ()
  return
}
