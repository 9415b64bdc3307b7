// Our other rules would stop this input before the pass.
// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-rules='-*,pass-*' --pass-pipeline='builtin.module(func.func(shard-partition))'

// UNSUPPORTED: asserts
shard.grid @grid(shape = 2)
// expected-error @+1 {{has the type 'tensor<-9223372036854775802xf32>' after 'shard-partition', but a size must not be negative [pass-impossible-type]}}
func.func @size_wraps(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = shard.sharding @grid split_axes = [[0]] halo_sizes = [9223372036854775807, 5] : !shard.sharding
  %0 = shard.shard %x to %s : tensor<4xf32>
  %1 = shard.shard %0 to %s annotate_for_users : tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

shard.grid @grid(shape = 2)
func.func @empty_and_dynamic(%x: tensor<0x?xf32>) -> tensor<0x?xf32> {
  %s = shard.sharding @grid split_axes = [[0]] : !shard.sharding
  %0 = shard.shard %x to %s : tensor<0x?xf32>
  %1 = shard.shard %0 to %s annotate_for_users : tensor<0x?xf32>
  return %1 : tensor<0x?xf32>
}
