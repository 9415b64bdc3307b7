//===- Annotate.h - Add and move annotations --------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Annotations do not change what a function computes, so most repairs ahead of
// the Shard passes are made of these steps.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_ANNOTATE_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_ANNOTATE_H

#include "Legality/Shard/Layout.h"
#include "mlir-harden/Core/Checker.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::harden {

/// A sharding that has neither halos nor offsets. With no axes, it replicates.
struct Split {
  /// Returns the grid and the axes of `annotation`, with a list for each
  /// dimension. The grid is null if the sharding is not visible.
  static Split of(shard::ShardOp annotation);

  bool isWhole() const;

  /// Builds the `shard.sharding`.
  Value create(OpBuilder &builder, Location loc) const;

  FlatSymbolRefAttr grid;
  SplitAxes axes = {};
};

/// Returns whether the sharding of `annotation` is visible, and says no more
/// than its `Split`.
bool isOnlySplit(shard::ShardOp annotation);

/// Annotates `operand` for its owner, unless it has that split already.
void reshardOperand(OpOperand &operand, const Split &split,
                    RewriterBase &rewriter);

/// Gives `value` a new annotation straight after its definition, through which
/// all its uses go. Its old annotations become reshardings.
void annotateDefinition(Value value, const Split &split,
                        RewriterBase &rewriter);
/// The same, with a `sharding` that dominates the definition.
void annotateDefinition(Value value, Value sharding, RewriterBase &rewriter);

/// Has `op` take and give only whole tensors.
void replicate(Operation *op, FlatSymbolRefAttr grid, RewriterBase &rewriter);

/// Returns whether the pass can get from the operands of `op`, and to its
/// results, from any other split.
bool canReshardAround(Operation *op);

/// Offers to replicate `op`, which has a split tensor. Unless it only creates
/// one, that takes communication, and happens only on request.
LogicalResult offerToReplicate(Finding &finding, Operation *op,
                               Checker &checker);

/// Returns the annotation that says best how `value` is defined: the first of
/// those on it in its block, where `annotate_for_users` comes last.
shard::ShardOp getLeadingAnnotation(Value value);

/// Returns whether the leading annotation of `value`, if it has one, can come
/// before all its other uses.
bool canLead(Value value);

/// Moves `annotation`, which can lead, ahead of `user` if it is not there.
void hoistAbove(shard::ShardOp annotation, Operation *user,
                RewriterBase &rewriter);

/// Has all other uses of `value` go through its leading annotation.
void routeThroughLead(Value value, RewriterBase &rewriter);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_ANNOTATE_H
