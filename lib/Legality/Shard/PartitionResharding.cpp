//===- PartitionResharding.cpp - Changes of layout ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Between two chained annotations, `shard-partition` inserts one collective or
// one halo update. It takes the first that looks applicable, and does not
// check that it arrives at the layout that was asked for.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Annotate.h"
#include "Legality/Shard/LinkedPasses.h"
#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

namespace {
/// The two ends of a resharding.
struct Resharding {
  /// Returns whether only the halos differ, which the pass treats apart.
  bool changesOnlyHalos() const {
    return source.equalSplitAxes(target) &&
           source.getStaticShardedDimsOffsets().empty() &&
           target.getStaticShardedDimsOffsets().empty();
  }

  const Layout &from, &to;
  Sharding source, target;
};
} // namespace

/// Returns the resharding that `op` asks for, if the pass inserts any.
static std::optional<Resharding> getResharding(ShardOp op, Checker &checker) {
  auto previous = op.getSrc().getDefiningOp<ShardOp>();
  const Layout *from = previous ? Layout::get(previous, checker) : nullptr;
  const Layout *to = Layout::get(op, checker);
  if (!from || !to)
    return std::nullopt;
  Sharding source(previous.getSharding()), target(op.getSharding());
  if (source == target ||
      (isFullReplication(source) && isFullReplication(target)))
    return std::nullopt;
  return Resharding{*from, *to, source, target};
}

//===----------------------------------------------------------------------===//
// Halos
//===----------------------------------------------------------------------===//

constexpr Rule haloRule =
    Rule::precondition("lower-partition-halo-change")
        .summary("A change of halos has a static shard with elements and no "
                 "encoding, static "
                 "halos on the target, and splits only leading dimensions.")
        .source("`shard-partition` copies the shard with static offsets, which "
                "it reads from `halo_sizes` at twice the dimension's index.")
        .remedy("give the tensor its halos in its first annotation")
        .nonLocal();

static LogicalResult checkHaloChange(ShardOp op, Checker &checker) {
  std::optional<Resharding> resharding = getResharding(op, checker);
  if (!resharding || !resharding->changesOnlyHalos())
    return success();

  if (resharding->target.getStaticHaloSizes().empty())
    return (checker.reject() << "removes halos without stating their new size")
        .remedy("state 'halo_sizes' of zero on this annotation");
  if (!resharding->source.getDynamicHaloSizes().empty() ||
      !resharding->target.getDynamicHaloSizes().empty())
    return (checker.reject() << "changes halos from or to a dynamic size")
        .remedy("make 'halo_sizes' static; 'canonicalize' does so where they "
                "are constants");
  Type shardType = resharding->from.getShardType();
  if (!cast<ShapedType>(shardType).hasStaticShape())
    return checker.reject()
           << "changes the halos of a shard of dynamic type " << shardType;
  if (llvm::is_contained(cast<ShapedType>(shardType).getShape(), 0))
    return (checker.reject()
            << "changes the halos of the empty shard " << shardType)
        .remedy("give the tensor no halos");
  if (op.getType().getEncoding())
    return checker.reject()
           << "changes halos, which drops the tensor's encoding";

  ArrayRef<DimLayout> dims = resharding->to.dims;
  for (size_t index = 1; index < dims.size(); ++index)
    if (dims[index].isListed && !dims[index - 1].isListed)
      return checker.reject()
             << "changes halos while dimension " << index
             << " is split and dimension " << index - 1 << " is not";
  return success();
}

//===----------------------------------------------------------------------===//
// Split axes
//===----------------------------------------------------------------------===//

static SplitAxes getSplitAxes(const Sharding &sharding, size_t rank) {
  SplitAxes axes(rank);
  for (auto [list, attr] : llvm::zip(axes, sharding.getSplitAxes()))
    llvm::append_range(list, attr.asArrayRef());
  return axes;
}

static bool extendsByOne(ArrayRef<GridAxis> shorter,
                         ArrayRef<GridAxis> longer) {
  return !longer.empty() && longer.drop_back() == shorter;
}

/// Returns what the one collective that the pass picks makes of `axes`, if it
/// picks any: an all-to-all, else an all-slice, else an all-gather.
static std::optional<SplitAxes> takeStep(SplitAxes axes,
                                         const SplitAxes &target) {
  size_t rank = axes.size();
  for (size_t from = 0; from != rank; ++from) {
    for (size_t to = 0; to != rank; ++to) {
      if (from != to && !axes[from].empty() && axes[from] == target[to]) {
        axes[to].push_back(axes[from].pop_back_val());
        return axes;
      }
    }
  }
  for (size_t dim = 0; dim != rank; ++dim) {
    if (extendsByOne(axes[dim], target[dim])) {
      axes[dim] = target[dim];
      return axes;
    }
  }
  for (size_t dim = 0; dim != rank; ++dim) {
    if (extendsByOne(target[dim], axes[dim])) {
      axes[dim] = target[dim];
      return axes;
    }
  }
  return std::nullopt;
}

/// Returns whether `axes` of `grid` distribute a tensor as `layout` does.
static bool reaches(const SplitAxes &axes, GridOp grid, const Layout &layout) {
  for (auto [list, wanted] : llvm::zip_equal(axes, layout.dims)) {
    if (!hasAxes(grid, list))
      return false;
    DimLayout actual;
    actual.grid = grid;
    llvm::copy_if(list, std::back_inserter(actual.axes),
                  [&](GridAxis axis) { return grid.getShape()[axis] != 1; });
    if (actual != wanted)
      return false;
  }
  return true;
}

bool harden::isOneStep(const Layout &from, const Layout &to) {
  Sharding source(ShardingOp(from.sharding).getResult());
  Sharding target(ShardingOp(to.sharding).getResult());
  if (source == target ||
      (isFullReplication(source) && isFullReplication(target)))
    return true;
  SplitAxes start = getSplitAxes(source, from.dims.size());
  SplitAxes goal = getSplitAxes(target, to.dims.size());
  std::optional<SplitAxes> reached = takeStep(start, goal);
  if (!reached || !reaches(*reached, from.grid, to))
    return false;
  auto [had, gets] = llvm::mismatch(start, goal);
  bool movesBack = had != start.end() && had->size() < gets->size() &&
                   !std::equal(std::next(had), start.end(), std::next(gets));
  return (*reached == goal && !movesBack) || !partitionReshardsByDimension();
}

/// Returns the splits between `op` and the annotation before it, on a route
/// that the pass can take: it gathers what is out of place and then slices, an
/// axis at a time. Halos come last.
static SmallVector<Split> findRoute(ShardOp op) {
  Split split = Split::of(op.getSrc().getDefiningOp<ShardOp>());
  Split target = Split::of(op);
  SmallVector<Split> stops;
  for (auto [list, wanted] : llvm::zip_equal(split.axes, target.axes)) {
    while (split.grid == target.grid
               ? ArrayRef(list) != ArrayRef(wanted).take_front(list.size())
               : !list.empty()) {
      list.pop_back();
      stops.push_back(split);
    }
  }
  if (std::exchange(split.grid, target.grid) != target.grid)
    stops.push_back(split);
  for (auto [list, wanted] : llvm::zip_equal(split.axes, target.axes)) {
    while (list.size() < wanted.size()) {
      list.push_back(wanted[list.size()]);
      stops.push_back(split);
    }
  }
  if (!stops.empty() && isOnlySplit(op))
    stops.pop_back();
  return stops;
}

static std::string describeRoute(ShardOp op) {
  return llvm::join(
      llvm::map_range(findRoute(op),
                      [](const Split &stop) { return formatAxes(stop.axes); }),
      ", then ");
}

static void followRoute(ShardOp op, RewriterBase &rewriter) {
  for (const Split &stop : findRoute(op))
    reshardOperand(op.getSrcMutable(), stop, rewriter);
}

static void keepSharding(ShardOp op, RewriterBase &rewriter) {
  Value sharding = op.getSrc().getDefiningOp<ShardOp>().getSharding();
  rewriter.modifyOpInPlace(op,
                           [&] { op.getShardingMutable().assign(sharding); });
}

constexpr Rule stepRule =
    Rule::precondition("lower-partition-resharding")
        .summary("Two chained annotations differ in their halos alone, or by "
                 "one step: a last grid axis is added or removed, or the only "
                 "axis of one dimension moves to a dimension that has none.")
        .source("`shard-partition` implements nothing else. It takes a step "
                "that leads elsewhere, or hands a null value to the users. "
                "After MLIR 22, a move to an earlier dimension loses elements.")
        .repair("Annotations are put between, which gather what is out of "
                "place and then slice. Nothing leads from halos or offsets to "
                "another split, or to offsets.")
        .remedy("chain several annotations, each of which takes one step")
        .nonLocal();

static Finding &rejectStep(ShardOp op, const Resharding &resharding,
                           Checker &checker) {
  const auto &[from, to, source, target] = resharding;
  if (from.statesOffsets || to.statesOffsets)
    return (checker.reject() << "reshards from or to sharded_dims_offsets")
        .remedy("give all annotations of the tensor the same offsets; "
                "'sharding-propagation' drops them, so do not run it here");
  if (from.statesHalos || to.statesHalos)
    return (checker.reject() << "changes the split of a tensor that has halos")
        .remedy("change the split first, and add halos with a further "
                "annotation");
  if (from.grid != to.grid)
    return (checker.reject() << "reshards from grid " << source.getGridAttr()
                             << " to grid " << target.getGridAttr())
        .remedy("replicate the tensor on the first grid, then on the second, "
                "and split it there");
  return (checker.reject() << "reshards from "
                           << formatAxes(getSplitAxes(source, from.dims.size()))
                           << " to "
                           << formatAxes(getSplitAxes(target, to.dims.size()))
                           << ", which takes more than one step")
      .remedy("go by way of further annotations with split_axes " +
              describeRoute(op));
}

static LogicalResult checkStep(ShardOp op, Checker &checker) {
  std::optional<Resharding> resharding = getResharding(op, checker);
  if (!resharding || resharding->changesOnlyHalos())
    return success();
  const auto &[from, to, source, target] = *resharding;
  bool isFromSplit = !from.statesHalos && !from.statesOffsets;
  bool takesStep = isFromSplit && !to.statesHalos && !to.statesOffsets &&
                   takeStep(getSplitAxes(source, from.dims.size()),
                            getSplitAxes(target, to.dims.size()));
  // Where the pass has no step it inserts nothing, which only a user notices.
  // After MLIR 22 it fails there.
  if (takesStep ? isOneStep(from, to)
                : !isUsedAsData(op) && !partitionReshardsByDimension())
    return success();

  Finding &finding = rejectStep(op, *resharding, checker);
  if (!from.findDifference(to))
    return finding.repair("kept the first sharding, which means the same",
                          keepSharding);
  if (!isFromSplit || to.statesOffsets)
    return finding;
  return finding.repair("went by way of split_axes " + describeRoute(op),
                        followRoute);
}

void harden::populatePartitionReshardingRules(RuleRegistry &rules) {
  addPartitionRule(rules, haloRule).on<ShardOp>(checkHaloChange);
  addPartitionRule(rules, stepRule).on<ShardOp>(checkStep);
}
