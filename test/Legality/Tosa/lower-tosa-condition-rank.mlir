// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor))' | FileCheck %s

func.func @cond_if(%arg0: tensor<1xi1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{tosa-to-scf: the condition has type 'tensor<1xi1>', expected 'tensor<i1>' [lower-tosa-condition-rank]}}
  %0 = tosa.cond_if %arg0 (%arg3 = %arg1) : tensor<1xi1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%arg3: tensor<2xf32>):
    tosa.yield %arg3 : tensor<2xf32>
  } else {
  ^bb0(%arg3: tensor<2xf32>):
    tosa.yield %arg3 : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// -----

func.func @unranked(%arg0: tensor<*xi1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{tosa-to-scf: the condition has type 'tensor<*xi1>', expected 'tensor<i1>' [lower-tosa-condition-rank]}}
  %0 = tosa.cond_if %arg0 (%arg3 = %arg1) : tensor<*xi1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%arg3: tensor<2xf32>):
    tosa.yield %arg3 : tensor<2xf32>
  } else {
  ^bb0(%arg3: tensor<2xf32>):
    tosa.yield %arg3 : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// -----

func.func @while_loop(%arg0: tensor<1xi1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{tosa-to-scf: the condition has type 'tensor<1xi1>', expected 'tensor<i1>' [lower-tosa-condition-rank]}}
  %0 = tosa.while_loop (%arg3 = %arg1) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %arg0 : tensor<1xi1>
  } do {
  ^bb0(%arg3: tensor<2xf32>):
    tosa.yield %arg2 : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// -----

// CHECK-LABEL: @scalar_cond_if(
// CHECK-NOT: tosa.cond_if
func.func @scalar_cond_if(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cond_if %arg0 (%arg3 = %arg1) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%arg3: tensor<2xf32>):
    tosa.yield %arg3 : tensor<2xf32>
  } else {
  ^bb0(%arg3: tensor<2xf32>):
    tosa.yield %arg3 : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}

// -----

// CHECK-LABEL: @scalar_while_loop(
// CHECK-NOT: tosa.while_loop
func.func @scalar_while_loop(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.while_loop (%arg3 = %arg1) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %arg0 : tensor<i1>
  } do {
  ^bb0(%arg3: tensor<2xf32>):
    tosa.yield %arg2 : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}
