// RUN: not harden-opt %s --harden-legality=for=sharding-propagation 2>&1 | FileCheck %s --check-prefix=BEFORE
// RUN: harden-opt %s --pass-pipeline='builtin.module(canonicalize,symbol-dce,func.func(sharding-propagation))' | FileCheck %s

shard.grid @g(shape = 2)
func.func private @unused()

// BEFORE: has 2 blocks [lower-propagation-single-block]
// BEFORE: note: run 'canonicalize' first {{.*}} 'symbol-dce'
// CHECK-LABEL: @straight_line
// CHECK: annotate_for_users
func.func @straight_line(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  cf.br ^exit
^exit:
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
