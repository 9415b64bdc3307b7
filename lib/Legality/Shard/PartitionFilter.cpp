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

#include "Legality/Shard/AlikeOps.h"
#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

namespace {
/// Tells the plain ops of one block from the others.
class Sieve {
public:
  explicit Sieve(Checker &checker) : checker(checker) {}

  bool isPlain(Operation *op);

private:
  bool isPlain(ShardOp op);
  bool hasOneLayout(Operation *op);
  const Layout *getPlainLayout(ShardOp op);

  /// A plain layout, with what states it.
  struct Known {
    Attribute grid, splitAxes;
    Type type;
    const Layout *layout = nullptr;
  };

  Checker &checker;
  /// Annotations that are near each other have few layouts.
  std::array<Known, 4> recent;
  size_t numMisses = 0;
  llvm::SmallDenseSet<std::pair<const Layout *, const Layout *>, 8> goodSteps;
  AlikeOps plainOps;
};

struct Suspects {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Suspects)

  DenseSet<Operation *> ops;
  llvm::SmallPtrSet<Block *, 4> sieved;
  Block *lastBlock = nullptr;
};
} // namespace

/// Returns the layout of `op`, or null unless it is plain.
const Layout *Sieve::getPlainLayout(ShardOp op) {
  auto sharding = op->getOperand(1).getDefiningOp<ShardingOp>();
  if (!sharding)
    return nullptr;
  const ShardingOp::Properties &entries = sharding.getProperties();
  if (statesMoreThanSplit(entries))
    return nullptr;
  Type type = op->getResult(0).getType();
  for (const Known &known : recent)
    if (known.splitAxes == entries.split_axes && known.type == type &&
        known.grid == entries.grid)
      return known.layout;
  const Layout *layout = Layout::get(op, checker);
  if (!layout || !layout->isPlain)
    return nullptr;
  recent[numMisses++ % recent.size()] = {entries.grid, entries.split_axes, type,
                                         layout};
  return layout;
}

bool Sieve::isPlain(ShardOp op) {
  const Layout *layout = getPlainLayout(op);
  if (!layout)
    return false;
  for (Operation *user : op->getResult(0).getUsers())
    if (user->getBlock() != op->getBlock())
      return false;
  Value source = op->getOperand(0);
  auto previous = source.getDefiningOp<ShardOp>();
  if (!previous)
    return isa<OpResult>(source) || source.hasOneUse();

  const Layout *from = getPlainLayout(previous);
  return from == layout || goodSteps.contains({from, layout}) ||
         (from && isOneStep(*from, *layout) &&
          goodSteps.insert({from, layout}).second);
}

/// Returns whether `op` has one result, and each operand and the result are
/// annotated with one plain layout.
bool Sieve::hasOneLayout(Operation *op) {
  ShardOp result =
      op->getNumResults() == 1 ? getAnnotation(op->getResult(0)) : nullptr;
  const Layout *layout = result ? getPlainLayout(result) : nullptr;
  return layout && llvm::all_of(op->getOpOperands(), [&](OpOperand &operand) {
           auto annotation = operand.get().getDefiningOp<ShardOp>();
           return annotation && getPlainLayout(annotation) == layout;
         });
}

/// Returns whether any one layout suits all the tensors of `op`.
static bool isPointwise(Operation *op) {
  switch (getPartitionModel(op)) {
  case PartitionModel::Elementwise:
    return true;
  case PartitionModel::Creator:
    return op->getNumOperands() == 0;
  case PartitionModel::Structured: {
    auto structured = cast<linalg::LinalgOp>(op);
    ArrayRef<Attribute> maps = structured.getIndexingMaps().getValue();
    return !maps.empty() && llvm::all_equal(maps) &&
           cast<AffineMapAttr>(maps.front()).isIdentity() &&
           structured.getNumReductionLoops() == 0;
  }
  default:
    return false;
  }
}

bool Sieve::isPlain(Operation *op) {
  if (auto annotation = dyn_cast<ShardOp>(op))
    return isPlain(annotation);
  if (isa<ShardingOp>(op))
    return llvm::all_of(op->getResult(0).getUsers(), [&](Operation *user) {
      return isa<ShardOp>(user) && user->getBlock() == op->getBlock();
    });
  return hasOneLayout(op) &&
         plainOps.passes(op, [&] { return isPointwise(op); }) &&
         (op->getNumRegions() == 0 ||
          !cast<linalg::LinalgOp>(op).hasIndexSemantics());
}

static bool isSuspect(Operation *op, Checker &checker) {
  auto &suspects = checker.getCache<Suspects>();
  Block *block = op->getBlock();
  if (std::exchange(suspects.lastBlock, block) != block &&
      isPartitioned(block, checker) && suspects.sieved.insert(block).second) {
    Sieve sieve(checker);
    for (Operation &each : *block)
      if (!sieve.isPlain(&each))
        suspects.ops.insert(&each);
  }
  return suspects.ops.contains(op);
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
