//===- FoldEffects.cpp - Shard ops that are not pure ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/ShardLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/Core/VetoChecker.h"
#include "mlir/Dialect/Shard/IR/ShardOps.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

constexpr Rule memrefRule =
    Rule::veto("fold-shard-memref-effects")
        .summary("A collective on a memref is not erased, merged or moved as "
                 "if it were pure.")
        .source("`shard.update_halo` writes to its memref, and "
                "`shard.all_reduce` reads one and makes another. Both are "
                "declared `Pure`.")
        .remedy("use tensors where the op is to be optimized");

static LogicalResult checkHalo(Operation *op, VetoChecker &checker) {
  auto update = cast<UpdateHaloOp>(op);
  if (!isa<MemRefType>(update.getType()) ||
      llvm::all_of(update.getStaticHaloSizes(),
                   [](int64_t size) { return size == 0; }))
    return success();
  return checker.reject() << "would be taken for dead, but writes the halos of "
                             "its memref";
}

/// An all-reduce whose result is unused has only read, and is dead.
static LogicalResult checkAllReduce(Operation *op, VetoChecker &checker) {
  auto reduce = cast<AllReduceOp>(op);
  if (op->use_empty() || (!isa<MemRefType>(reduce.getInput().getType()) &&
                          !isa<MemRefType>(reduce.getType())))
    return success();
  return checker.reject() << "would be taken for pure, but works on a memref";
}

static LogicalResult checkForwarding(AllReduceOp op, VetoChecker &checker) {
  if (!op.getGridAxes().empty() || !isa<MemRefType>(op.getType()) ||
      op.getInput().getType() != op.getType() || op->use_empty())
    return success();
  return checker.reject() << "would be replaced by its memref, not by a copy";
}

constexpr Rule gridRule =
    Rule::veto("fold-shard-grid-in-use")
        .summary("A grid that an op names is not dead.")
        .source("`shard.grid` is declared `Pure` and has no result, so "
                "`remove-dead-values` erases it.")
        .remedy("remove the ops that name the grid first")
        .nonLocal();

static LogicalResult checkGrid(Operation *op, VetoChecker &checker) {
  // This pass asks about every op, but leaves symbols alone.
  Operation *table = op->getParentOp();
  if (checker.getPassName() == "cse" || !table ||
      SymbolTable::symbolKnownUseEmpty(op, table))
    return success();
  return checker.reject() << "would be taken for dead, but is in use";
}

void harden::populateShardEffectVetoes(RuleRegistry &rules) {
  rules.add(memrefRule)
      .beforeEffectsOf(opNames<UpdateHaloOp>(), checkHalo)
      .beforeEffectsOf(opNames<AllReduceOp>(), checkAllReduce)
      .beforePattern<AllReduceOp>("EmptyGridAxesCanonicalizationPattern",
                                  checkForwarding);
  rules.add(gridRule).beforeEffectsOf(opNames<GridOp>(), checkGrid);
}
