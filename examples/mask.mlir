// An attention mask as PyTorch exports it: 1.0 - float(keep). Every position is
// kept, so the mask is 0.0 throughout.
func.func @mask() -> tensor<2x2xf32> {
  %keep = "tosa.const"() <{values = dense<true> : tensor<2x2xi1>}> : () -> tensor<2x2xi1>
  %one = "tosa.const"() <{values = dense<1.0> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
  %kept = tosa.cast %keep : (tensor<2x2xi1>) -> tensor<2x2xf32>
  %mask = tosa.sub %one, %kept : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %mask : tensor<2x2xf32>
}
