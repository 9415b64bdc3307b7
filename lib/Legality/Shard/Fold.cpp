//===- Fold.cpp - Vetoes for Shard patterns -------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The Shard dialect has no folders, and two patterns that can go wrong.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Shard/Grid.h"
#include "Legality/Shard/Layout.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/Core/VetoChecker.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

//===----------------------------------------------------------------------===//
// Merging the annotations of one value
//===----------------------------------------------------------------------===//

/// Returns the annotation that `op` would be replaced by or chained to: the
/// first other use of its source, if that is one.
static ShardOp getMergeTarget(ShardOp op) {
  if (op.getSrc().getDefiningOp<ShardOp>())
    return nullptr;
  for (Operation *user : op.getSrc().getUsers())
    if (user != op)
      return dyn_cast<ShardOp>(user);
  return nullptr;
}

constexpr Rule dominanceRule =
    Rule::veto("fold-shard-annotation-dominance")
        .summary("An annotation is merged only into one of the same block.")
        .source("`FoldDuplicateShardOp` compares the positions of two ops as "
                "if they shared a block. It can pick one that does not "
                "dominate, and aborts where MLIR has assertions.")
        .remedy("annotate the value once, next to its definition")
        .nonLocal();

static LogicalResult checkDominance(ShardOp op, VetoChecker &checker) {
  ShardOp target = getMergeTarget(op);
  if (!target || target->getBlock() == op->getBlock())
    return success();
  return (
             checker.reject()
             << "would be merged into an annotation of another block")
      .note(target.getLoc(), "the other annotation is here");
}

constexpr Rule definitionRule =
    Rule::veto("fold-shard-sharding-definition")
        .summary("Two annotations are merged only if `shard.sharding` defines "
                 "both of their shardings.")
        .source("`FoldDuplicateShardOp` casts the defining ops without a "
                "check.")
        .remedy("define the sharding in this function")
        .nonLocal();

static LogicalResult checkDefinitions(ShardOp op, VetoChecker &checker) {
  ShardOp target = getMergeTarget(op);
  if (!target || (op.getSharding().getDefiningOp<ShardingOp>() &&
                  target.getSharding().getDefiningOp<ShardingOp>()))
    return success();
  if (target->getBlock() == op->getBlock() && !target->isBeforeInBlock(op))
    return success();
  return checker.reject() << "would be compared with another annotation, but "
                             "one of the two shardings is not known";
}

//===----------------------------------------------------------------------===//
// Normalizing a sharding
//===----------------------------------------------------------------------===//

/// Returns `entries` once the pattern has moved constant `operands` into them.
static SmallVector<int64_t> foldEntries(ArrayRef<int64_t> entries,
                                        ValueRange operands) {
  SmallVector<int64_t> folded(entries);
  for (auto [entry, operand] : llvm::zip(
           llvm::make_filter_range(folded, ShapedType::isDynamic), operands))
    if (int64_t value = getConstantIntValue(operand).value_or(-1); value >= 0)
      entry = value;
  return folded;
}

/// Returns the static sizes that `dim` has in the tensors that `op` describes.
static SmallVector<int64_t> getSizes(ShardingOp op, size_t dim) {
  SmallVector<int64_t> sizes;
  for (Operation *user : op->getUsers()) {
    ArrayRef<int64_t> shape;
    if (auto annotation = dyn_cast<ShardOp>(user))
      shape = annotation.getType().getShape();
    else if (auto query = dyn_cast<ShardShapeOp>(user))
      shape = query.getDims();
    if (dim < shape.size() && ShapedType::isStatic(shape[dim]))
      sizes.push_back(shape[dim]);
  }
  return sizes;
}

constexpr Rule constantRule =
    Rule::veto("fold-shard-sharding-constants")
        .summary("Constant operands become static entries of a sharding only "
                 "if the sharding is then valid.")
        .source("Bad offsets or halos in operands are undefined only if the op "
                "is executed. `NormalizeSharding` makes invalid IR of them.")
        .remedy("correct the constants")
        .nonLocal();

static LogicalResult checkOffsets(ShardingOp op, VetoChecker &checker) {
  if (op.getDynamicShardedDimsOffsets().empty())
    return success();
  SmallVector<int64_t> folded = foldEntries(op.getStaticShardedDimsOffsets(),
                                            op.getDynamicShardedDimsOffsets());
  ArrayRef<int64_t> rest = folded;
  if (rest == op.getStaticShardedDimsOffsets())
    return success();
  ArrayRef<int64_t> gridShape = getGridShape(op, checker);
  for (auto [dim, axes] : getSplitDims(op.getSplitAxes())) {
    int64_t count = (getGroupSize(axes, gridShape) + 1).get();
    if (count <= 0 || size_t(count) > rest.size())
      break;
    ArrayRef<int64_t> offsets = rest.take_front(count);
    rest = rest.drop_front(count);

    if (!llvm::is_sorted(
            llvm::make_filter_range(offsets, ShapedType::isStatic)))
      return checker.reject()
             << "would get offsets that go down in dimension " << dim;
    int64_t reach = *llvm::max_element(offsets);
    for (int64_t size : getSizes(op, dim))
      if (ShapedType::isStatic(offsets.back()) ? reach != size : reach > size)
        return checker.reject()
               << "would get offsets that reach " << reach << " in dimension "
               << dim << " of size " << size;
  }
  return success();
}

static LogicalResult checkHalos(ShardingOp op, VetoChecker &checker) {
  if (op.getDynamicHaloSizes().empty())
    return success();
  SmallVector<int64_t> folded =
      foldEntries(op.getStaticHaloSizes(), op.getDynamicHaloSizes());
  ArrayRef<int64_t> rest = folded;
  for (SplitDim split : getSplitDims(op.getSplitAxes())) {
    if (rest.size() < 2)
      break;
    CheckedSize halos = CheckedSize(std::max<int64_t>(rest[0], 0)) +
                        std::max<int64_t>(rest[1], 0);
    rest = rest.drop_front(2);
    if (halos.overflows() ||
        llvm::any_of(getSizes(op, split.dim),
                     [&](int64_t size) { return (halos + size).overflows(); }))
      return checker.reject()
             << "would get halos that overflow the size of dimension "
             << split.dim;
  }
  return success();
}

constexpr Rule evenOffsetsRule =
    Rule::veto("fold-shard-even-offsets")
        .summary("Evenly spaced offsets are dropped only if they start at 0.")
        .source("`NormalizeSharding` compares the distances alone. An even "
                "split starts at 0, so other shards would move and grow.")
        .remedy("start the first shard at 0")
        .nonLocal();

static LogicalResult checkEvenOffsets(ShardingOp op, VetoChecker &checker) {
  if (op.getStaticShardedDimsOffsets().size() <= 2)
    return success();
  SmallVector<int64_t> offsets = foldEntries(op.getStaticShardedDimsOffsets(),
                                             op.getDynamicShardedDimsOffsets());
  if (offsets.front() == 0 || !getSpacing(offsets).isStatic())
    return success();
  return checker.reject() << "would lose its offsets, which start at "
                          << offsets.front();
}

void harden::populateShardVetoes(RuleRegistry &rules) {
  StringRef merge = "FoldDuplicateShardOp", normalize = "NormalizeSharding";
  rules.add(dominanceRule).beforePattern<ShardOp>(merge, checkDominance);
  rules.add(definitionRule).beforePattern<ShardOp>(merge, checkDefinitions);
  rules.add(constantRule)
      .beforePattern<ShardingOp>(normalize, checkOffsets)
      .beforePattern<ShardingOp>(normalize, checkHalos);
  rules.add(evenOffsetsRule)
      .beforePattern<ShardingOp>(normalize, checkEvenOffsets);
}
