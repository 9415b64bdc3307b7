// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --scf-forall-to-for

func.func @outputs(%a: tensor<2xi32>, %b: tensor<2xi32>, %p: tensor<1xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  // expected-remark @+1 {{has shared outputs; repaired: rewrote it as 'scf.for' loops [lower-scf-forall-outputs]}}
  %r:2 = scf.forall (%i) in (2) shared_outs(%u = %a, %v = %b) -> (tensor<2xi32>, tensor<2xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %v[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
      tensor.parallel_insert_slice %p into %u[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %r#0, %r#1 : tensor<2xi32>, tensor<2xi32>
}

// -----

func.func @buffers(%m: memref<2xi32>, %v: i32) {
  scf.forall (%i) in (2) {
    memref.store %v, %m[%i] : memref<2xi32>
  }
  return
}
