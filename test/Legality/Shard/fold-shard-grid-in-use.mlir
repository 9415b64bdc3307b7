// RUN: harden-opt %s --split-input-file --verify-diagnostics --harden-remarks --cse --remove-dead-values | FileCheck %s
// RUN: not harden-opt %s --split-input-file --harden-rules=-fold-shard-grid-in-use --remove-dead-values 2>&1 | FileCheck %s --check-prefix=OFF

// OFF: Undefined required grid symbol "used"
// CHECK: shard.grid @used
// expected-remark @+1 {{would be taken for dead, but is in use [fold-shard-grid-in-use]}}
shard.grid @used(shape = 2)
func.func @user() -> index {
  %0 = shard.process_linear_index on @used : index
  return %0 : index
}

// -----

// CHECK-NOT: shard.grid
// CHECK: @no_user
shard.grid @unused(shape = 2)
func.func @no_user() {
  return
}
