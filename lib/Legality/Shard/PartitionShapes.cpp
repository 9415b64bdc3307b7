//===- PartitionShapes.cpp - The shapes of shards -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What `shard-partition` needs to give a shard its type.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// Returns the layout of `op`, if the pass derives a type from it. The pass
/// does so once for a chain of equal annotations, so only the first has one.
static const Layout *getNewLayout(ShardOp op, Checker &checker) {
  if (auto source = op.getSrc().getDefiningOp<ShardOp>()) {
    if (source.getSharding() == op.getSharding())
      return nullptr;
    const Layout *from = Layout::get(source, checker);
    const Layout *to = Layout::get(op, checker);
    return from && to && to->findDifference(*from) ? to : nullptr;
  }
  if (!isUsedAsData(op) && getAnnotation(op.getSrc()) != op)
    return nullptr;
  return Layout::get(op, checker);
}

constexpr Rule evenSplitRule =
    Rule::precondition("lower-partition-even-split")
        .summary("A static dimension is a multiple of its number of shards.")
        .source("`shard-partition` rounds the size of a shard down, and loses "
                "the elements that are left over.")
        .remedy("pad the dimension to a multiple of the number of shards, or "
                "give each shard's extent with 'sharded_dims_offsets'")
        .nonLocal();

static LogicalResult checkEvenSplit(ShardOp op, Checker &checker) {
  const Layout *layout = Layout::get(op, checker);
  if (!layout || layout->statesOffsets)
    return success();
  for (auto [index, dim, size] :
       llvm::enumerate(layout->dims, op.getType().getShape())) {
    if (!dim.leavesRemainder(size) || !getNewLayout(op, checker))
      continue;
    Finding &finding = checker.reject()
                       << "splits dimension " << index << " of size " << size
                       << " into " << dim.numShards.get()
                       << " shards, which cannot be equal";
    return size == 1 ? finding.remedy("leave the dimension unsplit") : finding;
  }
  return success();
}

constexpr Rule shardSizeRule =
    Rule::precondition("lower-partition-shard-size")
        .summary("The size that `shard-partition` computes for a shard is the "
                 "size that its sharding states.")
        .source("The pass loses its place in `halo_sizes` after a dynamic "
                "dimension. In `sharded_dims_offsets` it loses its place after "
                "a dimension that has several grid axes, whose sizes it adds.")
        .remedy("with halos, make the split dimensions static; with offsets, "
                "split each dimension along one grid axis")
        .nonLocal();

static LogicalResult checkShardSize(ShardOp op, Checker &checker) {
  const Layout *layout = Layout::get(op, checker);
  if (!layout || !(layout->statesHalos || layout->statesOffsets) ||
      !getNewLayout(op, checker))
    return success();
  ArrayRef<int64_t> computedShape =
      cast<ShapedType>(layout->getShardType()).getShape();
  for (auto [index, dim, size, computed] :
       llvm::enumerate(layout->dims, op.getType().getShape(), computedShape)) {
    CheckedSize stated = dim.getShardSize(size);
    if (stated.overflows())
      return checker.reject()
             << "has shards whose size in dimension " << index << " overflows";
    // Evenly spaced offsets make the shards of a dynamic dimension static.
    if (ShapedType::isDynamic(computed) || computed == stated.get() ||
        (ShapedType::isDynamic(size) && dim.offsets.empty()))
      continue;
    Finding &finding = checker.reject()
                       << "would get shards of size " << computed
                       << " in dimension " << index << ", where they have ";
    return stated.isStatic() ? finding << "size " << stated.get()
                             : finding << "no common static size";
  }
  return success();
}

constexpr Rule quantizedAxisRule =
    Rule::precondition("lower-partition-quantized-axis")
        .summary("A dimension that has its own quantization scales is not "
                 "split.")
        .source("`shard-partition` keeps the element type, so each shard has "
                "the scales of the whole tensor.")
        .remedy("split another dimension, or dequantize first")
        .nonLocal();

static LogicalResult checkQuantizedAxis(ShardOp op, Checker &checker) {
  auto element = dyn_cast<quant::UniformQuantizedPerAxisType>(
      op.getType().getElementType());
  const Layout *layout = element ? getNewLayout(op, checker) : nullptr;
  if (!layout)
    return success();
  size_t index = element.getQuantizedDimension();
  if (index >= layout->dims.size() || layout->dims[index].isWhole())
    return success();
  return checker.reject() << "splits dimension " << index
                          << ", which has a scale for each element";
}

void harden::populatePartitionShapeRules(RuleRegistry &rules) {
  addPartitionRule(rules, evenSplitRule).on<ShardOp>(checkEvenSplit);
  addPartitionRule(rules, shardSizeRule).on<ShardOp>(checkShardSize);
  addPartitionRule(rules, quantizedAxisRule).on<ShardOp>(checkQuantizedAxis);
}
