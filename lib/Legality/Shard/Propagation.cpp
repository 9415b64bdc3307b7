//===- Propagation.cpp - What sharding-propagation reads ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Propagation.h"
#include "Legality/Shard/AlikeOps.h"
#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterface.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

bool harden::isVisitedByPropagation(Operation *op) {
  return !isa<ShardOp, ShardingOp, GetShardingOp>(op) &&
         isa_and_nonnull<FunctionOpInterface>(op->getParentOp()) &&
         op->getParentRegion()->hasOneBlock() &&
         !op->hasTrait<OpTrait::IsTerminator>() &&
         (isa<ShardingInterface>(op) || !op->hasTrait<OpTrait::ConstantLike>());
}

bool harden::isReadByPropagation(ShardOp op) {
  auto reads = [](Operation *neighbour) {
    return isa_and_nonnull<ShardingInterface>(neighbour) &&
           isVisitedByPropagation(neighbour);
  };
  return reads(op.getSrc().getDefiningOp()) ||
         llvm::any_of(op->getUsers(), reads);
}

bool harden::isVariableScalar(Value value) {
  Operation *definition = value.getDefiningOp();
  return value.getType().isIntOrIndexOrFloat() &&
         !(definition && definition->hasTrait<OpTrait::ConstantLike>());
}

bool harden::isSharedResult(Value result) {
  return !result.hasOneUse() &&
         llvm::any_of(result.getUsers(), [](Operation *user) {
           auto annotation = dyn_cast<ShardOp>(user);
           return annotation && !annotation.getAnnotateForUsers();
         });
}

/// Returns whether each dimension of each tensor of `op` is one loop.
static bool hasSimpleMaps(ShardingInterface op) {
  // The interface takes long to build its maps, so common ops are not asked.
  switch (getPartitionModel(op)) {
  case PartitionModel::Constant:
  case PartitionModel::Creator:
    return true;
  case PartitionModel::Elementwise:
    if (op->getNumOperands() <= 2)
      return true;
    break;
  case PartitionModel::Structured:
    return llvm::all_of(
        cast<linalg::LinalgOp>(*op).getIndexingMaps(), [](Attribute map) {
          return cast<AffineMapAttr>(map).getValue().isProjectedPermutation();
        });
  default:
    break;
  }
  SmallVector<AffineMap> maps = op.getIndexingMaps();
  if (maps.size() != op->getNumOperands() + op->getNumResults())
    return false;
  for (auto [type, map] : llvm::zip_equal(
           llvm::concat<Type>(op->getOperandTypes(), op->getResultTypes()),
           maps))
    if (auto tensor = dyn_cast<RankedTensorType>(type);
        tensor && (tensor.getRank() != map.getNumResults() ||
                   !map.isProjectedPermutation()))
      return false;
  return true;
}

namespace {
struct OpsWithSimpleMaps : AlikeOps {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OpsWithSimpleMaps)
};
} // namespace

bool harden::isSuspectInPropagation(Operation *op, Checker &checker) {
  auto shardable =
      isa<ShardOp, ShardingOp>(op) ? nullptr : dyn_cast<ShardingInterface>(op);
  if (!shardable)
    return false;
  auto isOrdinary = [](Value value) {
    return isShardable(value.getType()) ||
           (value.getType().isIntOrIndexOrFloat() && !isVariableScalar(value));
  };
  bool isPlain = llvm::all_of(op->getOperands(), isOrdinary) &&
                 llvm::all_of(op->getResults(), isOrdinary) &&
                 llvm::none_of(op->getResults(), isSharedResult) &&
                 checker.getCache<OpsWithSimpleMaps>().passes(
                     op, [&] { return hasSimpleMaps(shardable); });
  return !isPlain && isVisitedByPropagation(op);
}

/// The copy in a trial is in no block, and is not tried in turn.
static bool isToBeChecked(Operation *op, Checker &checker) {
  return isSuspectInPropagation(op, checker) && op->getParentOp()->getBlock();
}

void harden::addPropagationRule(RuleRegistry &rules, const Rule &rule,
                                CheckFn check) {
  rules.add(rule)
      .before(propagationPass)
      .onlyIf(isToBeChecked)
      .onEveryOp(std::move(check));
}

//===----------------------------------------------------------------------===//
// Shardings without a grid
//===----------------------------------------------------------------------===//

/// Propagation ignores an annotation of an operand that has no list of axes.
static bool listsAxes(ShardOp annotation) {
  auto sharding = annotation.getSharding().getDefiningOp<ShardingOp>();
  return sharding && sharding.getSplitAxes().size() != 0;
}

static bool mayListAxes(OpOperand &operand) {
  Value value = operand.get();
  if (auto annotation = value.getDefiningOp<ShardOp>())
    return listsAxes(annotation);
  Operation *definition = value.getDefiningOp();
  if (!isa_and_nonnull<ShardingInterface>(definition))
    return false;
  // What propagation itself gives to a tensor of rank 0 lists none.
  if (!isShardable(value.getType()))
    return llvm::any_of(value.getUsers(), llvm::IsaPred<ShardOp>);
  return definition->getNumOperands() != 0 ||
         llvm::any_of(value.getUsers(), [&](Operation *user) {
           return user != operand.getOwner();
         });
}

SmallVector<OpOperand *> harden::findGridlessOperands(Operation *op) {
  for (Value result : op->getResults())
    if (ShardOp annotation = getAnnotation(result);
        annotation && !annotation.getAnnotateForUsers())
      return {};

  SmallVector<OpOperand *> operands;
  SmallVector<AffineMap> maps = cast<ShardingInterface>(op).getIndexingMaps();
  for (auto [operand, map] : llvm::zip(op->getOpOperands(), maps)) {
    if (!isa<RankedTensorType>(operand.get().getType()) ||
        !mayListAxes(operand))
      continue;
    if (map.getNumResults() == 0)
      operands.push_back(&operand);
    else if (auto annotation = operand.get().getDefiningOp<ShardOp>();
             annotation && annotation.getAnnotateForUsers())
      return {};
  }
  return operands;
}
