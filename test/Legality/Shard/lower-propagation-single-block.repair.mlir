// On request, the pass is skipped where it would fail with nothing to propagate.
// RUN: not harden-opt %s --pass-pipeline='builtin.module(func.func(sharding-propagation))' 2>&1 | FileCheck %s --check-prefix=DEFAULT
// RUN: harden-opt %s --harden-repair=all --pass-pipeline='builtin.module(func.func(sharding-propagation))' | FileCheck %s
// RUN: harden-opt %s --harden-repair=all --harden-remarks --verify-diagnostics --pass-pipeline='builtin.module(func.func(sharding-propagation))'

// REQUIRES: mlir-22
// DEFAULT: error: 'func.func' op only one block is supported!
// DEFAULT: note: --harden-repair=all repairs this
shard.grid @g(shape = 2)
// CHECK: func.func private @log(i32)
// expected-remark @+1 {{has 0 blocks; repaired: skipped the pass, as the function has no annotations [lower-propagation-single-block]}}
func.func private @log(i32)

// CHECK-LABEL: @host
// CHECK-NEXT: call @log
func.func @host(%k: i32) {
  // expected-remark @+1 {{repaired: skipped the pass, as the function has no annotations [lower-propagation-interface]}}
  call @log(%k) : (i32) -> ()
  return
}

// CHECK-LABEL: @annotated
// CHECK: annotate_for_users
func.func @annotated(%x: tensor<4xf32>) -> tensor<4xf32> {
  %rows = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %rows : tensor<4xf32>
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
