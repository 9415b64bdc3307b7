// A variable is read and written as types that are only compatible with its own.

// RUN: harden-opt %s %{lower} | %{run}

tosa.variable @state = dense<[1, 2]> : tensor<2xi32>

// CALL: read
// CHECK: read: [2] 1 2
func.func @read() -> tensor<?xi32> {
  %r = tosa.variable_read @state : tensor<?xi32>
  return %r : tensor<?xi32>
}

// CALL: write [3, 4]
// CHECK: write: [2] 3 4
// CALL: read
// CHECK: read: [2] 6 8
func.func @write(%x: tensor<?xi32>) -> tensor<?xi32> {
  %twice = tosa.add %x, %x : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
  tosa.variable_write @state, %twice : tensor<?xi32>
  return %x : tensor<?xi32>
}
