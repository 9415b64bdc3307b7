//===- PartitionLinalg.cpp - Partitioning Linalg ops ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Loops.h"
#include "Legality/Shard/ShardLegality.h"
#include "Legality/Shard/SplitLinalgOp.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;
using linalg::LinalgOp;

namespace {
/// The op that is being checked, which is read once for all the rules.
struct LastSplit {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LastSplit)
  Operation *op = nullptr;
  std::optional<SplitLinalgOp> split;
};
} // namespace

static std::optional<SplitLinalgOp> readSplit(Operation *op, Checker &checker) {
  if (getPartitionModel(op) != PartitionModel::Structured)
    return std::nullopt;
  SplitLinalgOp split{cast<LinalgOp>(op), getLayouts(op, checker)};
  SmallVector<AffineMap> maps = split.op.getIndexingMapsArray();
  if (split.layouts.empty() || !llvm::all_of(maps, [](AffineMap map) {
        return map.isProjectedPermutation();
      }))
    return std::nullopt;

  split.loops.resize(split.op.getNumLoops());
  for (auto [layout, map] : llvm::zip(split.layouts, maps))
    for (auto [index, dim] : llvm::enumerate(layout->dims))
      if (dim.isListed)
        split.loops[map.getDimPosition(index)] = dim;
  split.op.getReductionDims(split.reductions);
  llvm::erase_if(split.reductions,
                 [&](unsigned loop) { return !split.loops[loop].isListed; });
  return split;
}

void harden::addLinalgRule(RuleRegistry &rules, const Rule &rule,
                           LogicalResult (*check)(SplitLinalgOp &, Checker &)) {
  addPartitionRule(rules, rule)
      .onDialect(linalg::LinalgDialect::getDialectNamespace(),
                 [check](Operation *op, Checker &checker) {
                   auto &last = checker.getCache<LastSplit>();
                   if (std::exchange(last.op, op) != op)
                     last.split = readSplit(op, checker);
                   return last.split ? check(*last.split, checker) : success();
                 });
}

Finding &harden::offerToUnsplit(Finding &finding, const SplitLinalgOp &split,
                                ArrayRef<unsigned> loops) {
  if (!canReshardAround(split.op))
    return finding;
  GridOp grid = split.loops[loops.front()].grid;
  return finding.repairOnRequest(
      (loops.size() == 1 ? "replicated loop " : "replicated loops ") +
          llvm::interleaved(loops).str(),
      [loops = llvm::to_vector(loops),
       name = FlatSymbolRefAttr::get(grid.getSymNameAttr())](
          Operation *op, RewriterBase &rewriter) {
        LoopSplit rest(op, name);
        for (unsigned loop : loops)
          rest.unsplit(loop);
        rest.apply(rewriter);
      });
}

constexpr Rule indexingMapRule =
    Rule::precondition("lower-partition-indexing-map")
        .summary("In an annotated function, the indexing maps of a Linalg op "
                 "are projected permutations.")
        .source("`shard-partition` refuses any other, even if the operands are "
                "replicated.")
        .remedy("move the op to a function of its own, with no annotations, "
                "and call that on replicated tensors");

static LogicalResult checkIndexingMaps(Operation *op, Checker &checker) {
  if (getPartitionModel(op) != PartitionModel::Structured)
    return success();
  for (auto [index, map] :
       llvm::enumerate(cast<LinalgOp>(op).getIndexingMapsArray()))
    if (!map.isProjectedPermutation())
      return checker.reject()
             << "indexing map #" << index << " is " << AffineMapAttr::get(map)
             << ", not a projected permutation";
  return success();
}

constexpr Rule initTypeRule =
    Rule::precondition("lower-partition-init-type")
        .summary("A result of a Linalg op gets the same shard type as its "
                 "initial value.")
        .source(
            "`shard-partition` derives each type from its own annotation. Two "
            "spellings of one split can give a static and a dynamic size.")
        .repair(
            "The result is annotated with the sharding of its initial value.")
        .remedy("annotate the result with the sharding of its 'outs' operand")
        .nonLocal();

static void annotateLikeInits(LinalgOp op, RewriterBase &rewriter) {
  for (auto [result, init] : llvm::zip(op->getResults(), op.getDpsInits()))
    if (auto annotation = init.getDefiningOp<ShardOp>())
      annotateDefinition(result, annotation.getSharding(), rewriter);
}

static LogicalResult checkInitTypes(SplitLinalgOp &split, Checker &checker) {
  for (OpResult result : split.op->getResults()) {
    unsigned number = result.getResultNumber();
    const Layout &layout = *split.layouts[split.op->getNumOperands() + number];
    const Layout &init =
        *split.layouts[split.op.getDpsInitOperand(number)->getOperandNumber()];
    if (layout.sharding && &layout != &init &&
        layout.getShardType() != init.getShardType())
      return checker.reject().repair("annotated it like its initial value",
                                     annotateLikeInits)
             << "result #" << number << " would have type "
             << layout.getShardType() << " and its initial value "
             << init.getShardType();
  }
  return success();
}

constexpr Rule indexRule =
    Rule::precondition("lower-partition-linalg-index")
        .summary("A loop whose position `linalg.index` reads is not split.")
        .source(
            "`shard-partition` leaves `linalg.index` as it is, so it counts "
            "from the start of each shard.")
        .repair("On request, the loop is replicated.")
        .remedy("pass the positions as a tensor operand, or split another loop")
        .nonLocal();

static LogicalResult checkIndex(SplitLinalgOp &split, Checker &checker) {
  for (auto index : split.op.getBlock()->getOps<linalg::IndexOp>()) {
    const DimLayout &loop = split.loops[index.getDim()];
    if (index.use_empty() || loop.isWhole())
      continue;
    Finding &finding = checker.reject()
                       << "reads its position in loop " << index.getDim()
                       << ", which is " << loop.describe();
    finding.note(index.getLoc(), "read here");
    return offerToUnsplit(finding, split, unsigned(index.getDim()));
  }
  return success();
}

void harden::populatePartitionLinalgRules(RuleRegistry &rules) {
  addPartitionRule(rules, indexingMapRule)
      .explains(partitionPass)
      .onDialect(linalg::LinalgDialect::getDialectNamespace(),
                 checkIndexingMaps);
  addLinalgRule(rules, initTypeRule, checkInitTypes);
  addLinalgRule(rules, indexRule, checkIndex);
}
