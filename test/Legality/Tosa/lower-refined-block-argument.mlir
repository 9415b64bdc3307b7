// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --tosa-infer-shapes | FileCheck %s

func.func private @use(tensor<?xf32>) -> tensor<?xf32>
func.func @branch(%c: tensor<i1>, %a: tensor<2xf32>) -> tensor<?xf32> {
  %r = tosa.cond_if %c (%x = %a) : tensor<i1> (tensor<2xf32>) -> tensor<?xf32> {
^bb0(%x: tensor<?xf32>):
    // expected-error @+1 {{it uses a block argument whose type would change from 'tensor<?xf32>' to 'tensor<2xf32>' [lower-refined-block-argument]}}
    %y = func.call @use(%x) : (tensor<?xf32>) -> tensor<?xf32>
    tosa.yield %y : tensor<?xf32>
  } else {
^bb0(%x: tensor<?xf32>):
    tosa.yield %x : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// -----

func.func private @use(tensor<?xf32>) -> tensor<?xf32>
func.func @loop(%c: tensor<i1>, %a: tensor<2xf32>) -> tensor<?xf32> {
  %r = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<?xf32> {
    tosa.yield %c : tensor<i1>
  } do {
^bb0(%x: tensor<?xf32>):
    // expected-error @+1 {{it uses a block argument whose type would change from 'tensor<?xf32>' to 'tensor<2xf32>' [lower-refined-block-argument]}}
    %y = func.call @use(%x) : (tensor<?xf32>) -> tensor<?xf32>
    tosa.yield %x : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: @loop_stays_dynamic
// CHECK: call @use
func.func private @use(tensor<?xf32>) -> tensor<?xf32>
func.func @loop_stays_dynamic(%c: tensor<i1>, %a: tensor<2xf32>) -> tensor<?xf32> {
  %r = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<?xf32> {
    tosa.yield %c : tensor<i1>
  } do {
^bb0(%x: tensor<?xf32>):
    %y = func.call @use(%x) : (tensor<?xf32>) -> tensor<?xf32>
    tosa.yield %y : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: @through_identity
// CHECK: tensor.cast
// CHECK: call @use
func.func private @use(tensor<?xf32>) -> tensor<?xf32>
func.func @through_identity(%c: tensor<i1>, %a: tensor<2xf32>) -> tensor<?xf32> {
  %r = tosa.cond_if %c (%x = %a) : tensor<i1> (tensor<2xf32>) -> tensor<?xf32> {
^bb0(%x: tensor<?xf32>):
    %i = tosa.identity %x : (tensor<?xf32>) -> tensor<?xf32>
    %y = func.call @use(%i) : (tensor<?xf32>) -> tensor<?xf32>
    tosa.yield %y : tensor<?xf32>
  } else {
^bb0(%x: tensor<?xf32>):
    tosa.yield %x : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}
