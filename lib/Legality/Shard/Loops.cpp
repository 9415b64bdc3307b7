//===- Loops.cpp - How the loops of an op are split -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Loops.h"
#include "Legality/Shard/Partition.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterface.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

SmallVector<AffineMap> harden::getLoopMaps(Operation *op) {
  auto shardable = dyn_cast<ShardingInterface>(op);
  if (!shardable)
    return {};
  SmallVector<AffineMap> maps = shardable.getIndexingMaps();
  if (maps.size() != op->getNumOperands() + op->getNumResults() ||
      !llvm::all_of(maps,
                    [](AffineMap map) { return map.isProjectedPermutation(); }))
    return {};
  return maps;
}

//===----------------------------------------------------------------------===//
// Conflicts
//===----------------------------------------------------------------------===//

/// Returns whether a grid axis splits both dimensions, or two grids do.
static bool compete(const DimLayout &lhs, const DimLayout &rhs) {
  if (lhs.axes.empty() || rhs.axes.empty())
    return false;
  return !isSameGrid(lhs.grid, rhs.grid) ||
         llvm::any_of(lhs.axes, [&](GridAxis axis) {
           return llvm::is_contained(rhs.axes, axis);
         });
}

std::optional<Conflict> harden::findConflict(ArrayRef<const Layout *> layouts,
                                             ArrayRef<AffineMap> maps,
                                             bool broadcasts) {
  llvm::SmallMapVector<AffineExpr, Place, 8> loops;
  for (auto [position, layout] : llvm::enumerate(layouts)) {
    ArrayRef<AffineExpr> indices = maps[position].getResults();
    for (unsigned dim :
         llvm::seq(std::min(layout->dims.size(), indices.size()))) {
      Place place{unsigned(position), dim, &layout->dims[dim]};
      if (broadcasts && place.layout->isWhole() &&
          cast<ShapedType>(layout->type).getDimSize(dim) == 1)
        continue;
      Place first = loops.try_emplace(indices[dim], place).first->second;
      if (*first.layout != *place.layout)
        return Conflict{first, place, /*onOneLoop=*/true};
    }
  }

  SmallVector<Place> split;
  for (Place place : llvm::make_second_range(loops)) {
    if (place.layout->axes.empty())
      continue;
    for (Place other : split)
      if (compete(*other.layout, *place.layout))
        return Conflict{other, place, /*onOneLoop=*/false};
    split.push_back(place);
  }
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// LoopSplit
//===----------------------------------------------------------------------===//

static Value getValue(Operation *op, unsigned position) {
  return position < op->getNumOperands()
             ? op->getOperand(position)
             : op->getResult(position - op->getNumOperands());
}

LoopSplit::LoopSplit(Operation *op, FlatSymbolRefAttr fallback)
    : op(op), maps(getLoopMaps(op)), loops{fallback} {
  for (auto [position, map] : llvm::enumerate(maps)) {
    Value value = getValue(op, position);
    if (ShardOp annotation = position < op->getNumOperands()
                                 ? value.getDefiningOp<ShardOp>()
                                 : getLeadingAnnotation(value))
      take(annotation, map);
  }
}

void LoopSplit::take(ShardOp annotation, AffineMap map) {
  Split split = Split::of(annotation);
  if (split.isWhole() || (!loops.isWhole() && split.grid != loops.grid))
    return;
  loops.grid = split.grid;
  loops.axes.resize(std::max<size_t>(loops.axes.size(), map.getNumDims()));
  auto isTaken = [&](GridAxis axis) {
    return llvm::any_of(loops.axes, [&](ArrayRef<GridAxis> list) {
      return llvm::is_contained(list, axis);
    });
  };
  for (auto [axes, size, index] : llvm::zip(
           split.axes, annotation.getType().getShape(), map.getResults())) {
    auto &loop = loops.axes[cast<AffineDimExpr>(index).getPosition()];
    if (size != 1 && loop.empty() && llvm::none_of(axes, isTaken))
      loop = axes;
  }
}

void LoopSplit::unsplit(unsigned loop) {
  if (loop < loops.axes.size())
    loops.axes[loop].clear();
}

Split LoopSplit::getSplit(unsigned position) const {
  if (loops.isWhole())
    return {loops.grid};
  auto type = cast<RankedTensorType>(getValue(op, position).getType());
  Split split{loops.grid, SplitAxes(type.getRank())};
  for (auto [axes, size, index] :
       llvm::zip(split.axes, type.getShape(), maps[position].getResults()))
    if (size_t loop = cast<AffineDimExpr>(index).getPosition();
        size != 1 && loop < loops.axes.size())
      axes = loops.axes[loop];
  return split;
}

void LoopSplit::apply(RewriterBase &rewriter) const {
  for (OpOperand &operand : op->getOpOperands())
    if (isShardable(operand.get().getType()))
      reshardOperand(operand, getSplit(operand.getOperandNumber()), rewriter);
  for (auto [index, result] : llvm::enumerate(op->getResults()))
    if (isShardable(result.getType()))
      annotateDefinition(result, getSplit(op->getNumOperands() + index),
                         rewriter);
}
