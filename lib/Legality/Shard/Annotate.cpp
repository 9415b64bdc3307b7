//===- Annotate.cpp - Add and move annotations ----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Annotate.h"
#include "Legality/Shard/Partition.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

static ShardingOp getShardingOp(ShardOp annotation) {
  return annotation.getSharding().getDefiningOp<ShardingOp>();
}

Split Split::of(ShardOp annotation) {
  Split split{nullptr, SplitAxes(annotation.getType().getRank())};
  if (ShardingOp sharding = getShardingOp(annotation)) {
    split.grid = sharding.getGridAttr();
    for (auto [list, attr] : llvm::zip(split.axes, sharding.getSplitAxes()))
      llvm::append_range(list, attr.asArrayRef());
  }
  return split;
}

bool Split::isWhole() const {
  return llvm::all_of(axes, [](const auto &list) { return list.empty(); });
}

Value Split::create(OpBuilder &builder, Location loc) const {
  SmallVector<GridAxesAttr> lists;
  for (ArrayRef<GridAxis> list : axes)
    lists.push_back(builder.getDenseI16ArrayAttr(list));
  while (!lists.empty() && lists.back().empty())
    lists.pop_back();
  // The parser needs at least one list.
  if (lists.empty())
    lists.push_back(builder.getDenseI16ArrayAttr({}));
  return ShardingOp::create(builder, loc, Sharding::get(grid, lists));
}

bool harden::isOnlySplit(ShardOp annotation) {
  ShardingOp sharding = getShardingOp(annotation);
  return sharding && !statesMoreThanSplit(sharding.getProperties());
}

//===----------------------------------------------------------------------===//
// New annotations
//===----------------------------------------------------------------------===//

void harden::reshardOperand(OpOperand &operand, const Split &split,
                            RewriterBase &rewriter) {
  if (auto source = operand.get().getDefiningOp<ShardOp>()) {
    Split current = Split::of(source);
    if (current.grid == split.grid &&
        (split.isWhole() ? current.isWhole() : current.axes == split.axes))
      return;
  }
  Operation *owner = operand.getOwner();
  rewriter.setInsertionPoint(owner);
  Value resharded = ShardOp::create(rewriter, owner->getLoc(), operand.get(),
                                    split.create(rewriter, owner->getLoc()),
                                    /*annotate_for_users=*/true);
  rewriter.modifyOpInPlace(owner, [&] { operand.set(resharded); });
}

/// Annotates `value` for all its uses, at the insertion point.
static void annotateHere(Value value, Value sharding, RewriterBase &rewriter) {
  auto annotation = ShardOp::create(rewriter, value.getLoc(), value, sharding,
                                    /*annotate_for_users=*/false);
  rewriter.replaceAllUsesExcept(value, annotation, annotation);
}

void harden::annotateDefinition(Value value, const Split &split,
                                RewriterBase &rewriter) {
  rewriter.setInsertionPointAfterValue(value);
  annotateHere(value, split.create(rewriter, value.getLoc()), rewriter);
}

void harden::annotateDefinition(Value value, Value sharding,
                                RewriterBase &rewriter) {
  rewriter.setInsertionPointAfterValue(value);
  annotateHere(value, sharding, rewriter);
}

void harden::replicate(Operation *op, FlatSymbolRefAttr grid,
                       RewriterBase &rewriter) {
  for (OpOperand &operand : op->getOpOperands())
    if (isShardable(operand.get().getType()))
      reshardOperand(operand, {grid}, rewriter);
  for (Value result : op->getResults())
    if (isShardable(result.getType()))
      annotateDefinition(result, Split{grid}, rewriter);
}

bool harden::canReshardAround(Operation *op) {
  for (Value operand : op->getOperands())
    if (auto annotation = operand.getDefiningOp<ShardOp>();
        annotation && !isOnlySplit(annotation))
      return false;
  // Halos can be added to any split.
  return llvm::all_of(op->getUsers(), [](Operation *user) {
    auto annotation = dyn_cast<ShardOp>(user);
    ShardingOp sharding = annotation ? getShardingOp(annotation) : nullptr;
    return !sharding || sharding.getStaticShardedDimsOffsets().empty();
  });
}

LogicalResult harden::offerToReplicate(Finding &finding, Operation *op,
                                       Checker &checker) {
  if (!canReshardAround(op))
    return finding;
  auto rewrite = [grid = getFirstGrid(op->getBlock(), checker)](
                     Operation *op, RewriterBase &rewriter) {
    replicate(op, grid, rewriter);
  };
  if (op->hasTrait<OpTrait::ConstantLike>() ||
      getPartitionModel(op) == PartitionModel::Creator)
    return finding.repair("replicated it, for each device to slice", rewrite);
  return finding.repairOnRequest("replicated its operands and results",
                                 rewrite);
}

//===----------------------------------------------------------------------===//
// The leading annotation
//===----------------------------------------------------------------------===//

ShardOp harden::getLeadingAnnotation(Value value) {
  ShardOp lead;
  for (Operation *user : value.getUsers()) {
    auto annotation = dyn_cast<ShardOp>(user);
    if (!annotation || user->getBlock() != value.getParentBlock())
      continue;
    if (!lead || (annotation.getAnnotateForUsers() == lead.getAnnotateForUsers()
                      ? user->isBeforeInBlock(lead)
                      : lead.getAnnotateForUsers()))
      lead = annotation;
  }
  return lead;
}

/// Returns whether `user` is `annotation`, or comes after it.
static bool follows(Operation *user, ShardOp annotation) {
  Operation *ancestor = annotation->getBlock()->findAncestorOpInBlock(*user);
  return !ancestor || !ancestor->isBeforeInBlock(annotation);
}

bool harden::canLead(Value value) {
  ShardOp lead = getLeadingAnnotation(value);
  if (!lead)
    return true;
  // A sharding without operands can be copied to any place.
  ShardingOp sharding = getShardingOp(lead);
  return (sharding && sharding->getNumOperands() == 0) ||
         llvm::all_of(value.getUsers(),
                      [&](Operation *user) { return follows(user, lead); });
}

void harden::hoistAbove(ShardOp annotation, Operation *user,
                        RewriterBase &rewriter) {
  if (follows(user, annotation))
    return;
  rewriter.setInsertionPointAfterValue(annotation.getSrc());
  Operation *sharding = rewriter.clone(*getShardingOp(annotation));
  rewriter.moveOpAfter(annotation, sharding);
  rewriter.modifyOpInPlace(annotation, [&] {
    annotation.getShardingMutable().assign(sharding->getResult(0));
  });
}

void harden::routeThroughLead(Value value, RewriterBase &rewriter) {
  ShardOp lead = getLeadingAnnotation(value);
  for (Operation *user : value.getUsers())
    hoistAbove(lead, user, rewriter);
  rewriter.replaceAllUsesExcept(value, lead, lead);
}
