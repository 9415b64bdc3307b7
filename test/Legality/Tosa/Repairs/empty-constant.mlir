// RUN: harden-opt %s --verify-diagnostics --harden-remarks --tosa-arith-const-to-tosa-const > %t
// RUN: harden-opt %t %{lower} | %{run}

// CALL: padded
// CHECK: padded: [2x0] [2x1] 7 7
func.func @padded() -> (tensor<2x0xi32>, tensor<2x1xi32>) {
  // expected-remark @+1 {{[lower-empty-constant]}}
  %none = arith.constant dense<> : tensor<2x0xi32>
  %seven = arith.constant 7 : i32
  %r = tensor.pad %none low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %seven : i32
  } : tensor<2x0xi32> to tensor<2x1xi32>
  return %none, %r : tensor<2x0xi32>, tensor<2x1xi32>
}
