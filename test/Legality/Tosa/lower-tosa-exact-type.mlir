// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

func.func @yield(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<?xf32>) -> tensor<?xf32> {
  // expected-error @+1 {{tosa-to-scf: yielded value #0 has type 'tensor<2xf32>', but result #0 has 'tensor<?xf32>' [lower-tosa-exact-type]}}
  %0 = tosa.cond_if %arg0 (%arg3 = %arg1) : tensor<i1> (tensor<2xf32>) -> tensor<?xf32> {
  ^bb0(%arg3: tensor<2xf32>):
    tosa.yield %arg3 : tensor<2xf32>
  } else {
  ^bb0(%arg3: tensor<2xf32>):
    tosa.yield %arg3 : tensor<2xf32>
  }
  return %0 : tensor<?xf32>
}

// -----

func.func @yielded_argument(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<?xf32>) -> tensor<?xf32> {
  // expected-error @+1 {{tosa-to-scf: yielded value #0 has type 'tensor<2xf32>', but result #0 has 'tensor<?xf32>' [lower-tosa-exact-type]}}
  %0 = tosa.cond_if %arg0 (%arg3 = %arg1) : tensor<i1> (tensor<2xf32>) -> tensor<?xf32> {
  ^bb0(%arg3: tensor<?xf32>):
    tosa.yield %arg3 : tensor<?xf32>
  } else {
  ^bb0(%arg3: tensor<?xf32>):
    tosa.yield %arg3 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// -----

func.func @retyped_argument(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<?xf32>) -> tensor<?xf32> {
  // expected-error @+1 {{tosa-to-scf: argument #0 has type 'tensor<?xf32>', but would be replaced by an operand of type 'tensor<2xf32>' [lower-tosa-exact-type]}}
  %0 = tosa.cond_if %arg0 (%arg3 = %arg1) : tensor<i1> (tensor<2xf32>) -> tensor<?xf32> {
  ^bb0(%arg3: tensor<?xf32>):
    %1 = arith.negf %arg3 : tensor<?xf32>
    tosa.yield %1 : tensor<?xf32>
  } else {
  ^bb0(%arg3: tensor<?xf32>):
    %1 = arith.negf %arg3 : tensor<?xf32>
    tosa.yield %1 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// -----

func.func @loop_operand(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<?xf32>) -> tensor<?xf32> {
  // expected-error @+1 {{tosa-to-scf: operand #0 has type 'tensor<2xf32>', but result #0 has 'tensor<?xf32>' [lower-tosa-exact-type]}}
  %0 = tosa.while_loop (%arg3 = %arg1) : (tensor<2xf32>) -> tensor<?xf32> {
    tosa.yield %arg0 : tensor<i1>
  } do {
  ^bb0(%arg3: tensor<?xf32>):
    tosa.yield %arg2 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// -----

func.func @condition_argument(%c: tensor<i1>, %a: tensor<2xf32>, %z: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{tosa-to-scf: condition argument #0 has type 'tensor<?xf32>', but result #0 has 'tensor<2xf32>' [lower-tosa-exact-type]}}
  %r = "tosa.while_loop"(%a) ({
  ^bb0(%x: tensor<?xf32>):
    tosa.yield %c : tensor<i1>
  }, {
  ^bb0(%y: tensor<2xf32>):
    tosa.yield %z : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @body_argument(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{tosa-to-scf: body argument #0 has type 'tensor<?xf32>', but result #0 has 'tensor<2xf32>' [lower-tosa-exact-type]}}
  %0 = tosa.while_loop (%arg3 = %arg1) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %arg0 : tensor<i1>
  } do {
  ^bb0(%arg3: tensor<?xf32>):
    tosa.yield %arg2 : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// -----

func.func @loop_yield(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<?xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{tosa-to-scf: yielded value #0 has type 'tensor<?xf32>', but result #0 has 'tensor<2xf32>' [lower-tosa-exact-type]}}
  %0 = tosa.while_loop (%arg3 = %arg1) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %arg0 : tensor<i1>
  } do {
  ^bb0(%arg3: tensor<2xf32>):
    tosa.yield %arg2 : tensor<?xf32>
  }
  return %0 : tensor<2xf32>
}

// -----

// CHECK-LABEL: @argument_that_is_replaced(
// CHECK-NOT: tosa.cond_if
func.func @argument_that_is_replaced(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cond_if %arg0 (%arg3 = %arg1) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%arg3: tensor<?xf32>):
    tosa.yield %arg3 : tensor<?xf32>
  } else {
  ^bb0(%arg3: tensor<?xf32>):
    tosa.yield %arg3 : tensor<?xf32>
  }
  return %0 : tensor<2xf32>
}

// -----

// CHECK-LABEL: @argument_of_a_tosa_op(
// CHECK-NOT: tosa.cond_if
func.func @argument_of_a_tosa_op(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tosa.cond_if %arg0 (%arg3 = %arg1) : tensor<i1> (tensor<2xf32>) -> tensor<?xf32> {
  ^bb0(%arg3: tensor<?xf32>):
    %1 = tosa.abs %arg3 : (tensor<?xf32>) -> tensor<?xf32>
    tosa.yield %1 : tensor<?xf32>
  } else {
  ^bb0(%arg3: tensor<?xf32>):
    %1 = tosa.abs %arg3 : (tensor<?xf32>) -> tensor<?xf32>
    tosa.yield %1 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// -----

// CHECK-LABEL: @dynamic_loop(
// CHECK-NOT: tosa.while_loop
func.func @dynamic_loop(%arg0: tensor<i1>, %arg1: tensor<?xf32>, %arg2: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tosa.while_loop (%arg3 = %arg1) : (tensor<?xf32>) -> tensor<?xf32> {
    tosa.yield %arg0 : tensor<i1>
  } do {
  ^bb0(%arg3: tensor<?xf32>):
    tosa.yield %arg2 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}
