// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-legality=for=sharding-propagation | FileCheck %s
// RUN: not harden-opt %s --split-input-file --pass-pipeline='builtin.module(func.func(sharding-propagation))' 2>&1 | FileCheck %s --check-prefix=NOTE

// Only in MLIR 22: later releases have a fix.
// NOTE: error: 'func.func' op only one block is supported!
// NOTE: note: 'func.func' op has 0 blocks
// expected-error @+1 {{has 0 blocks [lower-propagation-single-block]}}
func.func private @declaration()

// -----

shard.grid @g(shape = 2)
// expected-error @+1 {{has 2 blocks [lower-propagation-single-block]}}
func.func @branch(%t: tensor<4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %annotated = shard.shard %t to %s : tensor<4xf32>
  cf.br ^exit
^exit:
  return
}

// -----

// CHECK-LABEL: @one_block
func.func @one_block() {
  return
}
