//===- PartitionFilter.cpp - Pass over what is plainly right --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most ops of an annotated function are annotations and pointwise ops on even
// splits, which no rule rejects. One test tells those apart, so that they do
// not pay for each rule. It may say "no" only if every check would pass.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

namespace {
/// The reshardings that the pass is known to get right.
struct GoodReshardings
    : llvm::SmallDenseSet<std::pair<const Layout *, const Layout *>, 8> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(GoodReshardings)
};
} // namespace

static bool isPlain(ShardingOp op) {
  return llvm::all_of(op->getUsers(), [&](Operation *user) {
    return isa<ShardOp>(user) && user->getBlock() == op->getBlock();
  });
}

static bool isPlain(ShardOp op, Checker &checker) {
  const Layout *layout = Layout::get(op, checker);
  if (!layout || !layout->isPlain || op->isUsedOutsideOfBlock(op->getBlock()))
    return false;
  Value source = op.getSrc();
  auto previous = source.getDefiningOp<ShardOp>();
  if (!previous)
    return isa<OpResult>(source) || source.hasOneUse();

  const Layout *from = Layout::get(previous, checker);
  if (from == layout)
    return true;
  auto &good = checker.getCache<GoodReshardings>();
  if (good.contains({from, layout}))
    return true;
  return from && from->isPlain && isOneStep(*from, *layout) &&
         good.insert({from, layout}).second;
}

/// Returns whether `op` has one result, and each operand and the result are
/// annotated with one plain layout.
static bool hasOneLayout(Operation *op, Checker &checker) {
  ShardOp result =
      op->getNumResults() == 1 ? getAnnotation(op->getResult(0)) : nullptr;
  const Layout *layout = result ? Layout::get(result, checker) : nullptr;
  return layout && layout->isPlain &&
         llvm::all_of(op->getOperands(), [&](Value operand) {
           auto annotation = operand.getDefiningOp<ShardOp>();
           return annotation && Layout::get(annotation, checker) == layout;
         });
}

static bool isPointwise(linalg::LinalgOp op) {
  ArrayRef<Attribute> maps = op.getIndexingMaps().getValue();
  return !maps.empty() && llvm::all_equal(maps) &&
         cast<AffineMapAttr>(maps.front()).isIdentity() &&
         op.getNumReductionLoops() == 0 && !op.hasIndexSemantics();
}

static bool isPlain(Operation *op, Checker &checker) {
  if (auto annotation = dyn_cast<ShardOp>(op))
    return isPlain(annotation, checker);
  if (auto sharding = dyn_cast<ShardingOp>(op))
    return isPlain(sharding);
  if (!hasOneLayout(op, checker))
    return false;
  switch (getPartitionModel(op)) {
  case PartitionModel::Elementwise:
    return true;
  case PartitionModel::Structured:
    return isPointwise(cast<linalg::LinalgOp>(op));
  case PartitionModel::Creator:
    return op->getNumOperands() == 0;
  default:
    return false;
  }
}

static bool isSuspect(Operation *op, Checker &checker) {
  return isPartitioned(op->getBlock(), checker) && !isPlain(op, checker);
}

static bool isDefinedFunction(Operation *op, Checker &) {
  auto function =
      op->getNumRegions() == 0 ? nullptr : dyn_cast<FunctionOpInterface>(op);
  return function && !function.isExternal();
}

RuleBinder harden::addPartitionRule(RuleRegistry &rules, const Rule &rule) {
  return rules.add(rule).before(partitionPass).onlyIf(isSuspect);
}

void harden::addPartitionRule(RuleRegistry &rules, const Rule &rule,
                              LogicalResult (*check)(FunctionOpInterface,
                                                     Checker &)) {
  rules.add(rule)
      .before(partitionPass)
      .onlyIf(isDefinedFunction)
      .onEveryOp([check](Operation *op, Checker &checker) {
        return check(cast<FunctionOpInterface>(op), checker);
      });
}
