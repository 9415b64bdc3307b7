// RUN: harden-opt %s --split-input-file --verify-diagnostics --canonicalize --harden-remarks | FileCheck %s

shard.grid @g(shape = 2)
// CHECK-LABEL: @outer_into_inner
// CHECK: %[[OUTER:.*]] = shard.shard %arg0
// CHECK: scf.if
// CHECK: return %[[OUTER]]
func.func @outer_into_inner(%x: tensor<4x4xf32>, %p: i1) -> tensor<4x4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %t = shard.sharding @g split_axes = [[], [0]] : !shard.sharding
  // expected-remark @+1 {{would be merged into an annotation of another block [fold-shard-annotation-dominance]}}
  %a = shard.shard %x to %s : tensor<4x4xf32>
  scf.if %p {
    // expected-remark @+1 {{[fold-shard-annotation-dominance]}}
    %b = shard.shard %x to %t : tensor<4x4xf32>
    func.call @use(%b) : (tensor<4x4xf32>) -> ()
  }
  return %a : tensor<4x4xf32>
}
func.func private @use(tensor<4x4xf32>)

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @siblings
// CHECK: %[[THEN:.*]] = shard.shard %arg0
// CHECK-NEXT: call @use(%[[THEN]])
// CHECK: %[[ELSE:.*]] = shard.shard %arg0
// CHECK-NEXT: call @use(%[[ELSE]])
func.func @siblings(%x: tensor<4xf32>, %y: tensor<4xf32>, %p: i1) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  scf.if %p {
    // expected-remark @+1 {{would be merged into an annotation of another block [fold-shard-annotation-dominance]}}
    %a = shard.shard %x to %s : tensor<4xf32>
    func.call @use(%a) : (tensor<4xf32>) -> ()
  } else {
    func.call @use(%y) : (tensor<4xf32>) -> ()
    // expected-remark @+1 {{would be merged into an annotation of another block [fold-shard-annotation-dominance]}}
    %b = shard.shard %x to %s : tensor<4xf32>
    func.call @use(%b) : (tensor<4xf32>) -> ()
  }
  return
}
func.func private @use(tensor<4xf32>)

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @one_block
// CHECK: %[[ONLY:.*]] = shard.shard %arg0
// CHECK-NEXT: return %[[ONLY]], %[[ONLY]]
func.func @one_block(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %x to %s : tensor<4xf32>
  %b = shard.shard %x to %s : tensor<4xf32>
  return %a, %b : tensor<4xf32>, tensor<4xf32>
}

// -----

shard.grid @g(shape = 2)
// CHECK-LABEL: @one_branch
// CHECK-COUNT-2: shard.shard %arg0
func.func @one_branch(%x: tensor<4xf32>, %p: i1) -> tensor<4xf32> {
  %s = shard.sharding @g split_axes = [[0]] : !shard.sharding
  cf.cond_br %p, ^then, ^join
^then:
  // expected-remark @+1 {{[fold-shard-annotation-dominance]}}
  %a = shard.shard %x to %s : tensor<4xf32>
  func.call @use(%a) : (tensor<4xf32>) -> ()
  cf.br ^join
^join:
  // expected-remark @+1 {{would be merged into an annotation of another block [fold-shard-annotation-dominance]}}
  %b = shard.shard %x to %s : tensor<4xf32>
  return %b : tensor<4xf32>
}
func.func private @use(tensor<4xf32>)
