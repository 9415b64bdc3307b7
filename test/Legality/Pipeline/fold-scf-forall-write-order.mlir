// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --canonicalize | FileCheck %s

func.func @cast(%a: tensor<2xi32>, %b: tensor<?xi32>, %p: tensor<1xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %x = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  // expected-remark @+1 {{would pair its writes with its shared outputs by position [fold-scf-forall-write-order]}}
  %r:2 = scf.forall (%i) in (2) shared_outs(%u = %x, %v = %b) -> (tensor<?xi32>, tensor<?xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %v[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
      tensor.parallel_insert_slice %p into %u[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  return %r#0, %r#1 : tensor<?xi32>, tensor<?xi32>
}

// -----

func.func @one_iteration(%a: tensor<2xi32>, %b: tensor<2xi32>, %p: tensor<1xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  // expected-remark @+1 {{would pair its writes with its shared outputs by position [fold-scf-forall-write-order]}}
  %r:2 = scf.forall (%i) in (1) shared_outs(%u = %a, %v = %b) -> (tensor<2xi32>, tensor<2xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %v[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
      tensor.parallel_insert_slice %p into %u[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %r#0, %r#1 : tensor<2xi32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: @in_order
// CHECK-NOT: scf.forall
func.func @in_order(%a: tensor<2xi32>, %b: tensor<?xi32>, %p: tensor<1xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %x = tensor.cast %a : tensor<2xi32> to tensor<?xi32>
  %r:2 = scf.forall (%i) in (1) shared_outs(%u = %x, %v = %b) -> (tensor<?xi32>, tensor<?xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %u[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
      tensor.parallel_insert_slice %p into %v[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  return %r#0, %r#1 : tensor<?xi32>, tensor<?xi32>
}
