// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' | FileCheck %s
// RUN: not harden-opt %s --split-input-file --harden-repair=none --pass-pipeline='builtin.module(func.func(shard-partition))' 2>&1 | FileCheck %s --check-prefix=ROUTE

shard.grid @g(shape = 2x2)
// ROUTE{LITERAL}: note: go by way of further annotations with split_axes [[], [1]], then [[]], then [[1]]
func.func @swap(%x: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %s = shard.sharding @g split_axes = [[0], [1]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[1], [0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x4xf32>
  // expected-error @+1 {{reshards from [[0], [1]] to [[1], [0]], which takes more than one step [lower-partition-resharding]}}
  %b = shard.shard %a to %t annotate_for_users : tensor<4x4xf32>
  return %b : tensor<4x4xf32>
}

// -----

shard.grid @g(shape = 2x2)
// The route that is suggested above.
// CHECK-LABEL: @swap_in_steps
// CHECK: all_gather {{.*}} grid_axes = [0] gather_axis = 0
// CHECK: all_gather {{.*}} grid_axes = [1] gather_axis = 1
// CHECK: all_slice {{.*}} grid_axes = [1] slice_axis = 0
// CHECK: all_slice {{.*}} grid_axes = [0] slice_axis = 1
func.func @swap_in_steps(%x: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %s0 = shard.sharding @g split_axes = [[0], [1]] : !shard.sharding
  %s1 = shard.sharding @g split_axes = [[], [1]] : !shard.sharding
  %s2 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %s3 = shard.sharding @g split_axes = [[1]] : !shard.sharding
  %s4 = shard.sharding @g split_axes = [[1], [0]] : !shard.sharding
  %0 = shard.shard %x to %s0 : tensor<4x4xf32>
  %1 = shard.shard %0 to %s1 annotate_for_users : tensor<4x4xf32>
  %2 = shard.shard %1 to %s2 annotate_for_users : tensor<4x4xf32>
  %3 = shard.shard %2 to %s3 annotate_for_users : tensor<4x4xf32>
  %4 = shard.shard %3 to %s4 annotate_for_users : tensor<4x4xf32>
  return %4 : tensor<4x4xf32>
}

// -----

shard.grid @g(shape = 2x2)
func.func @other_steps(%x: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>) {
  %s = shard.sharding @g split_axes = [[0, 1]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %moved = shard.sharding @g split_axes = [[0], [1]] : !shard.sharding
  %first_removed = shard.sharding @g split_axes = [[1]] : !shard.sharding
  %both_moved = shard.sharding @g split_axes = [[], [0, 1]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x4xf32>
  // expected-error @+1 {{reshards from [[0, 1]] to [[]], which takes more than one step [lower-partition-resharding]}}
  %0 = shard.shard %a to %whole annotate_for_users : tensor<4x4xf32>
  // expected-error @+1 {{reshards from [[0, 1]] to [[0], [1]], which takes more than one step [lower-partition-resharding]}}
  %1 = shard.shard %a to %moved annotate_for_users : tensor<4x4xf32>
  // expected-error @+1 {{reshards from [[0, 1]] to [[1]], which takes more than one step [lower-partition-resharding]}}
  %2 = shard.shard %a to %first_removed annotate_for_users : tensor<4x4xf32>
  // expected-error @+1 {{reshards from [[0, 1]] to [[], [0, 1]], which takes more than one step [lower-partition-resharding]}}
  %3 = shard.shard %a to %both_moved annotate_for_users : tensor<4x4xf32>
  return %0, %1, %2, %3 : tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>
}

// -----

shard.grid @g(shape = 2)
shard.grid @h(shape = 4)
func.func @details(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %offsets = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 1, 4] : !shard.sharding
  %halos = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] : !shard.sharding
  %other_grid = shard.sharding @h split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %whole : tensor<4xf32>
  // expected-error @+1 {{reshards from or to sharded_dims_offsets [lower-partition-resharding]}}
  %0 = shard.shard %a to %offsets annotate_for_users : tensor<4xf32>
  // expected-error @+1 {{changes the split of a tensor that has halos [lower-partition-resharding]}}
  %1 = shard.shard %a to %halos annotate_for_users : tensor<4xf32>
  // expected-error @+1 {{reshards from grid @g to grid @h [lower-partition-resharding]}}
  %2 = shard.shard %a to %other_grid annotate_for_users : tensor<4xf32>
  return %0, %1, %2 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

// -----

// Only in MLIR 22: later releases need a route for an axis of size 1.
shard.grid @g(shape = 2x2x1)
// CHECK-LABEL: @one_step
// CHECK-DAG: all_to_all {{.*}} -> tensor<4x2xf32>
// CHECK-DAG: all_slice {{.*}} -> tensor<1x4xf32>
// CHECK-DAG: all_to_all {{.*}} -> tensor<4x2xf32>
// CHECK-DAG: all_gather {{.*}} -> tensor<4x4xf32>
func.func @one_step(%x: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %moved = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  %added = shard.sharding @g split_axes = [[0, 1]] : !shard.sharding
  %moved_with_unit_axis = shard.sharding @g split_axes = [[2], [0]] : !shard.sharding
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %unused = shard.sharding @g split_axes = [[1]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4x4xf32>
  %0 = shard.shard %a to %moved annotate_for_users : tensor<4x4xf32>
  %1 = shard.shard %a to %added annotate_for_users : tensor<4x4xf32>
  %2 = shard.shard %a to %moved_with_unit_axis annotate_for_users : tensor<4x4xf32>
  %3 = shard.shard %a to %whole annotate_for_users : tensor<4x4xf32>
  %4 = shard.shard %a to %unused annotate_for_users : tensor<4x4xf32>
  return %0, %1, %2, %3 : tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>
}
