// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --int-range-optimizations | FileCheck %s %if mlir-22 %{ --implicit-check-not=tensor.cast %}

// CHECK-LABEL: @joined(
// CHECK: %[[JOINED:.*]] = scf.if
// CHECK: return %[[JOINED]]
// GIVEN: 0 : i1
// GIVEN: dense<3> : tensor<1xi32>
// GIVEN: dense<0> : tensor<2xi32>
// RETURNS: dense<3> : tensor<2xi32>
func.func @joined(%c: i1, %x: tensor<1xi32>, %init: tensor<2xi32>) -> tensor<2xi32> {
  %seven = arith.constant dense<7> : tensor<2xi32>
  %joined = scf.if %c -> tensor<2xi32> {
    scf.yield %seven : tensor<2xi32>
  } else {
    // expected-remark @+1 {{has a result that would take the range of another value; repaired: cast the result [lower-forall-result-range]}}
    %r = scf.forall (%i) in (2) shared_outs(%out = %init) -> tensor<2xi32> {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %x into %out[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    scf.yield %r : tensor<2xi32>
  }
  return %joined : tensor<2xi32>
}

// -----

// CHECK-LABEL: @returned(
func.func @returned(%x: tensor<1xi32>, %init: tensor<2xi32>) -> tensor<2xi32> {
  %r = scf.forall (%i) in (2) shared_outs(%out = %init) -> tensor<2xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %out[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %r : tensor<2xi32>
}
