// RUN: harden-opt %s --split-input-file --verify-diagnostics

func.func @negative(%arg0: tensor<6xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[-6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{shape[0] is -6, but must be at least 0, or -1 [tosa-verified-size]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<1>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

func.func @open(%arg0: tensor<6xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<1>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

// Only without assertions, which cannot count the elements.
func.func @input_count(%arg0: tensor<4611686018427387904x4xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{number of elements of the input overflows 64 bits [tosa-verified-size]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<4611686018427387904x4xf32>, !tosa.shape<1>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

func.func @divisor(%arg0: tensor<6xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[4611686018427387904, 4, -1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error @+1 {{number of elements of the result overflows 64 bits [tosa-verified-size]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<6xf32>, !tosa.shape<3>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

func.func @sum(%arg0: tensor<4611686018427387904xf32>, %arg1: tensor<4611686018427387904xf32>) -> tensor<?xf32> {
  // expected-error @+1 {{size of result dimension 0 overflows 64 bits [tosa-verified-size]}}
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<4611686018427387904xf32>, tensor<4611686018427387904xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @largest_sum(%arg0: tensor<4611686018427387904xf32>, %arg1: tensor<4611686018427387903xf32>) -> tensor<?xf32> {
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<4611686018427387904xf32>, tensor<4611686018427387903xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// Only without assertions, which cannot count the elements.
// The count of these elements wraps to 1.
func.func @branch(%arg0: tensor<9223372036854775807x9223372036854775807xi1>) {
  // expected-error @+1 {{number of elements of the condition overflows 64 bits [tosa-verified-size]}}
  tosa.cond_if %arg0 : tensor<9223372036854775807x9223372036854775807xi1> {
    "tosa.yield"() : () -> ()
  } else {
    "tosa.yield"() : () -> ()
  }
  return
}

// -----

// Only without assertions, which cannot count the elements.
func.func @loop(%arg0: tensor<9223372036854775807x9223372036854775807xi1>) {
  // expected-error @+1 {{number of elements of the condition overflows 64 bits [tosa-verified-size]}}
  "tosa.while_loop"() ({
    tosa.yield %arg0 : tensor<9223372036854775807x9223372036854775807xi1>
  }, {
    "tosa.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

// Only without assertions, which cannot count the elements.
func.func @transpose(%arg0: tensor<4611686018427387904x3xf32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<4611686018427387904x3xf32>) -> tensor<3x4611686018427387904xf32>
  return
}

// -----

// Only without assertions, which cannot count the elements.
func.func @transpose_sizes(%arg0: tensor<4611686018427387904x3xf32>) {
  // expected-error @+1 {{expected output tensor dim 1 to match input dim 0}}
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<4611686018427387904x3xf32>) -> tensor<3x4611686018427387903xf32>
  return
}
