// RUN: harden-opt %s --split-input-file --verify-diagnostics --sccp --harden-remarks | FileCheck %s

// Only in MLIR 22: later releases have a fix.
// CHECK-LABEL: @constant(
// CHECK: %[[RESULT:.*]] = scf.forall {{.*}} shared_outs(%[[OUT:.*]] = %cst)
// CHECK: tensor.parallel_insert_slice %arg0 into %[[OUT]]
// CHECK: return %[[RESULT]]
func.func @constant(%x: tensor<1xf32>) -> tensor<4xf32> {
  %init = arith.constant dense<2.0> : tensor<4xf32>
  // expected-remark @+1 {{would have shared output #0 replaced by the constant that it starts as [fold-tensor-shared-output]}}
  %r = scf.forall (%i) in (4) shared_outs(%out = %init) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %out[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: @argument(
// CHECK: tensor.parallel_insert_slice
func.func @argument(%x: tensor<1xf32>, %init: tensor<4xf32>) -> tensor<4xf32> {
  %r = scf.forall (%i) in (4) shared_outs(%out = %init) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %out[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r : tensor<4xf32>
}

// -----

// The result is not the constant of the other branch.
// CHECK-LABEL: @joined(
// CHECK: %[[JOINED:.*]] = scf.if
// CHECK: return %[[JOINED]]
func.func @joined(%c: i1, %x: tensor<1xf32>, %init: tensor<4xf32>) -> tensor<4xf32> {
  %seven = arith.constant dense<7.0> : tensor<4xf32>
  %joined = scf.if %c -> tensor<4xf32> {
    scf.yield %seven : tensor<4xf32>
  } else {
    %r = scf.forall (%i) in (4) shared_outs(%out = %init) -> tensor<4xf32> {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %x into %out[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
      }
    }
    scf.yield %r : tensor<4xf32>
  }
  return %joined : tensor<4xf32>
}

// -----

// CHECK-LABEL: @joined_unwritten(
// CHECK: %[[JOINED:.*]] = scf.if
// CHECK: return %[[JOINED]]
func.func @joined_unwritten(%c: i1, %init: tensor<4xf32>) -> tensor<4xf32> {
  %seven = arith.constant dense<7.0> : tensor<4xf32>
  %r = scf.forall (%i) in (4) shared_outs(%out = %init) -> tensor<4xf32> {
  }
  %joined = scf.if %c -> tensor<4xf32> {
    scf.yield %seven : tensor<4xf32>
  } else {
    scf.yield %r : tensor<4xf32>
  }
  return %joined : tensor<4xf32>
}
