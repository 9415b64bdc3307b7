//===- PartitionOps.cpp - Running an op on shards -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `shard-partition` runs each op on whatever shards its annotations state, and
// does not check that the op then computes a shard of its result.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterface.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

static bool areWhole(ArrayRef<const Layout *> layouts) {
  return llvm::all_of(layouts,
                      [](const Layout *layout) { return layout->isWhole(); });
}

//===----------------------------------------------------------------------===//
// Ops that the pass partitions
//===----------------------------------------------------------------------===//

namespace {
/// One dimension of an operand or a result.
struct Place {
  unsigned position = 0, dim = 0;
  const DimLayout *layout = nullptr;
};

/// Two places that are split in ways that do not go together.
struct Conflict {
  Place first, second;
  bool onOneLoop;
};
} // namespace

/// Returns whether a grid axis splits both dimensions, or two grids do.
static bool compete(const DimLayout &lhs, const DimLayout &rhs) {
  if (lhs.axes.empty() || rhs.axes.empty())
    return false;
  return !isSameGrid(lhs.grid, rhs.grid) ||
         llvm::any_of(lhs.axes, [&](GridAxis axis) {
           return llvm::is_contained(rhs.axes, axis);
         });
}

/// Looks for a loop whose dimensions are split differently, or for two loops
/// that compete for devices. With `broadcasts`, a whole dimension of size 1
/// goes with any other.
static std::optional<Conflict> findConflict(ArrayRef<const Layout *> layouts,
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

/// Returns the position of an unranked tensor among `layouts`, if any.
static std::optional<unsigned> findUnranked(ArrayRef<const Layout *> layouts) {
  for (auto [position, layout] : llvm::enumerate(layouts))
    if (isa<UnrankedTensorType>(layout->type))
      return position;
  return std::nullopt;
}

constexpr Rule broadcastRule =
    Rule::precondition("lower-partition-broadcast")
        .summary("A dimension that an op broadcasts is not split.")
        .source("Every device needs its one element, and `shard-partition` "
                "gives it to at most one.")
        .remedy(
            "leave the dimension unsplit; 'sharding-propagation' splits it, "
            "so annotate every operand and result of this op yourself")
        .nonLocal();

static LogicalResult checkBroadcast(Operation *op, Checker &checker) {
  PartitionModel model = getPartitionModel(op);
  if (model != PartitionModel::Elementwise && model != PartitionModel::MatMul)
    return success();
  auto result = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  for (OpOperand &operand : op->getOpOperands()) {
    auto type = dyn_cast<RankedTensorType>(operand.get().getType());
    if (!result || !type || type.getShape() == result.getShape())
      continue;
    const Layout *layout = getLayout(operand.get(), checker);
    for (int64_t dim = 0; layout && dim < type.getRank(); ++dim) {
      // An operand of lower rank is a parameter, such as a shift.
      bool isBroadcast =
          type.getDimSize(dim) == 1 &&
          (type.getRank() != result.getRank() || result.getDimSize(dim) != 1);
      if (isBroadcast && !layout->dims[dim].axes.empty())
        return checker.reject()
               << "broadcasts dimension " << dim << " of operand #"
               << operand.getOperandNumber() << ", which is "
               << layout->dims[dim].describe();
    }
  }
  return success();
}

constexpr Rule loopRule =
    Rule::precondition("lower-partition-loop-layout")
        .summary("The dimensions that one loop of an op runs over are split "
                 "alike, and a grid axis splits one loop.")
        .source("The documentation of `shard-partition` asks for annotations "
                "that each op can handle. Otherwise a device combines shards "
                "that do not belong together.")
        .remedy("annotate the operands for this op so that they agree; "
                "'sharding-propagation' does so where they have no "
                "'annotate_for_users' annotation yet")
        .nonLocal();

static LogicalResult checkLoops(Operation *op, Checker &checker) {
  PartitionModel model = getPartitionModel(op);
  if (model != PartitionModel::Elementwise &&
      model != PartitionModel::Structured && model != PartitionModel::MatMul)
    return success();
  Layouts layouts = getLayouts(op, checker);
  if (areWhole(layouts) ||
      (model == PartitionModel::Elementwise && llvm::all_equal(layouts)))
    return success();
  // A result that lacks its annotation has been reported.
  if (llvm::any_of(layouts, [](const Layout *layout) {
        return !layout->sharding && isShardable(layout->type);
      }))
    return success();
  if (std::optional<unsigned> position = findUnranked(layouts))
    return (checker.reject() << describeValue(op, *position)
                             << " is unranked, so it cannot be split like the "
                                "other tensors")
        .remedy("give every tensor a rank, or replicate them all");

  // Stock refuses other indexing maps with a message of its own.
  SmallVector<AffineMap> maps = cast<ShardingInterface>(op).getIndexingMaps();
  if (maps.size() < layouts.size() || !llvm::all_of(maps, [](AffineMap map) {
        return map.isProjectedPermutation();
      }))
    return success();
  std::optional<Conflict> conflict =
      findConflict(layouts, maps, model == PartitionModel::Elementwise);
  if (!conflict)
    return success();
  auto [first, second, onOneLoop] = *conflict;
  return checker.reject() << "dimension " << second.dim << " of "
                          << describeValue(op, second.position) << " is "
                          << second.layout->describe() << ", but dimension "
                          << first.dim << " of "
                          << describeValue(op, first.position) << ", on "
                          << (onOneLoop ? "the same" : "another")
                          << " loop, is " << first.layout->describe();
}

//===----------------------------------------------------------------------===//
// Ops that the pass copies
//===----------------------------------------------------------------------===//

/// Returns whether `user` gets the same answer from a shard as from the tensor.
static bool readsOnlyWholeSizes(Operation *user, const Layout &layout) {
  auto dimOp = dyn_cast<tensor::DimOp>(user);
  if (!dimOp)
    return isa<tensor::RankOp>(user);
  std::optional<int64_t> dim = dimOp.getConstantIndex();
  return dim && size_t(*dim) < layout.dims.size() &&
         layout.dims[*dim].isWhole();
}

/// Returns whether each element of the result of `op` depends only on the same
/// elements of its operands.
static bool isPointwise(Operation *op) {
  static constexpr StringRef tosaOps[] = {"tosa.cast", "tosa.cos", "tosa.erf",
                                          "tosa.identity", "tosa.sin"};
  return op->hasTrait<OpTrait::Elementwise>() || isa<tensor::CastOp>(op) ||
         llvm::is_contained(tosaOps, op->getName().getStringRef());
}

/// Returns whether a plain copy of `op` computes the right shards. Its result
/// types stay, so the split dimensions must be dynamic in them.
static bool worksOnShards(Operation *op, ArrayRef<const Layout *> layouts) {
  if (op->getNumResults() != 1 || findUnranked(layouts) ||
      layouts.back()->getShardType() != layouts.back()->type)
    return false;

  SmallVector<AffineMap> maps;
  if (auto shardable = dyn_cast<ShardingInterface>(op))
    maps = shardable.getIndexingMaps();
  else if (isPointwise(op))
    maps.assign(layouts.size(),
                AffineMap::getMultiDimIdentityMap(layouts.back()->dims.size(),
                                                  op->getContext()));
  if (op->getNumOperands() == 0 || maps.size() != layouts.size() ||
      findConflict(layouts, maps, /*broadcasts=*/false))
    return false;

  // Nothing would combine the partial results of a loop that the result lacks.
  for (auto [layout, map] : llvm::zip_equal(layouts, maps))
    for (auto [dim, index] : llvm::zip(layout->dims, map.getResults()))
      if (!dim.isWhole() && !maps.back().getResultPosition(index))
        return false;
  return true;
}

constexpr Rule replicatedRule =
    Rule::precondition("lower-partition-replicated-op")
        .summary("An op that `shard-partition` cannot partition has replicated "
                 "operands and results.")
        .source("The documentation of the pass asks this of ops without a "
                "`ShardingInterface`, which it copies as they are. It copies "
                "constants that are not dense too.")
        .remedy("annotate its tensors with 'split_axes = [[]]', and reshard "
                "before and after with further annotations")
        .nonLocal();

static LogicalResult rejectSplit(Operation *op, unsigned position,
                                 const Layout &layout, Checker &checker) {
  unsigned dim =
      *layout.findDifference(*Layout::getWhole(layout.type, checker));
  return checker.reject() << "cannot be partitioned, but dimension " << dim
                          << " of " << describeValue(op, position) << " is "
                          << layout.dims[dim].describe();
}

static LogicalResult checkReplicated(Operation *op, Checker &checker) {
  if (getPartitionModel(op) != PartitionModel::Copied)
    return success();
  Layouts layouts = getLayouts(op, checker);
  if (layouts.empty() || readsOnlyWholeSizes(op, *layouts.front()))
    return success();
  if (!areWhole(layouts) && worksOnShards(op, layouts))
    return success();

  // A call has the layouts of its callee, and is checked against those.
  bool isCall = isa<func::CallOp>(op);
  for (unsigned position : llvm::seq(op->getNumOperands()))
    if (!isCall && !layouts[position]->isWhole())
      return rejectSplit(op, position, *layouts[position], checker);

  for (OpResult result : op->getResults()) {
    if (isCall && result.hasOneUse())
      continue;
    for (Operation *user : result.getUsers()) {
      auto annotation = dyn_cast<ShardOp>(user);
      if (!annotation || annotation->getBlock() != op->getBlock() ||
          !isUsedAsData(annotation))
        continue;
      const Layout *layout = Layout::get(annotation, checker);
      if (layout && !layout->isWhole())
        return rejectSplit(op, op->getNumOperands() + result.getResultNumber(),
                           *layout, checker);
    }
  }
  return success();
}

//===----------------------------------------------------------------------===//
// Regions
//===----------------------------------------------------------------------===//

constexpr Rule captureRule =
    Rule::precondition("lower-partition-region-capture")
        .summary("An op in a nested region uses only replicated tensors from "
                 "outside it.")
        .source("`shard-partition` copies regions as they are, so the op would "
                "take a shard for the whole tensor.")
        .remedy("replicate the tensor with a further annotation before the "
                "region, or move the op out of the region")
        .nonLocal();

static LogicalResult checkNestedUses(Value value, Checker &checker) {
  LogicalResult result = success();
  Region *region = value.getParentRegion();
  for (OpOperand &use : value.getUses()) {
    Operation *user = use.getOwner();
    if (user->getParentRegion() == region)
      continue;
    const Layout *layout = getLayout(value, checker);
    if (!layout || layout->isWhole())
      break;
    if (!readsOnlyWholeSizes(user, *layout))
      result =
          checker.reject(user)
          << "is in a nested region, which is not partitioned, but operand #"
          << use.getOperandNumber() << " is split";
  }
  return result;
}

static LogicalResult checkCaptures(ShardOp op, Checker &checker) {
  return checkNestedUses(op, checker);
}

static LogicalResult checkArgumentCaptures(FunctionOpInterface function,
                                           Checker &checker) {
  if (!isPartitioned(&function.front(), checker))
    return success();
  LogicalResult result = success();
  for (Value argument : function.getArguments())
    if (failed(checkNestedUses(argument, checker)))
      result = failure();
  return result;
}

void harden::populatePartitionOpRules(RuleRegistry &rules) {
  rules.add(broadcastRule)
      .before(partitionPass)
      .onEveryOp(ifRebuilt(checkBroadcast));
  rules.add(loopRule).before(partitionPass).onEveryOp(ifRebuilt(checkLoops));
  rules.add(replicatedRule)
      .before(partitionPass)
      .onEveryOp(ifRebuilt(checkReplicated));
  rules.add(captureRule)
      .before(partitionPass)
      .on<ShardOp>(ifPartitioned(checkCaptures))
      .onEveryOp(ifDefinedFunction(checkArgumentCaptures));
}
