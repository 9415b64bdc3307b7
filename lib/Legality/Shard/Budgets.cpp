//===- Budgets.cpp - The cost of sharding propagation ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Propagation.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir-harden/Core/Budget.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Shard/IR/ShardOps.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterface.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

#include <cstddef>
#include <cstdint>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

constexpr Rule candidatesRule =
    Rule::budget("budget-sharding-candidates")
        .summary("Propagation weighs a bounded number of shardings for one op.")
        .source("`sharding-propagation` lists every subset of the shardings "
                "that an op's producers and users suggest before it picks one.")
        .remedy("annotate the operands with annotate_for_users, which leaves "
                "no choice")
        .limit(1 << 18);

using OpSet = DenseSet<Operation *>;

static uint64_t countSubsets(size_t size) {
  return size < 64 ? uint64_t{1} << size : UINT64_MAX;
}

/// Returns whether `neighbour`, a producer or a user, is an annotation or will
/// have got one.
static bool isAnnotated(Operation *neighbour, const OpSet &reached) {
  return isa_and_present<ShardOp>(neighbour) || reached.contains(neighbour);
}

/// Counts the operands and results of `op` that have a sharding which is meant
/// for their other end. The op may follow each of those or not.
static size_t countSuggestions(Operation *op, const OpSet &reached) {
  size_t count = llvm::count_if(op->getOperands(), [&](Value operand) {
    auto annotation = operand.getDefiningOp<ShardOp>();
    return annotation ? !annotation.getAnnotateForUsers()
                      : reached.contains(operand.getDefiningOp());
  });
  return count + llvm::count_if(op->getResults(), [&](Value result) {
           return llvm::any_of(result.getUsers(), [&](Operation *user) {
             auto annotation = dyn_cast<ShardOp>(user);
             return annotation ? annotation.getAnnotateForUsers()
                               : reached.contains(user);
           });
         });
}

/// Follows the pass's sweeps. An op is weighed in the first one that brings a
/// sharding to it, after which all its operands and results are settled.
static LogicalResult checkCandidates(Operation *function, Checker &checker) {
  if (function->getNumRegions() == 0 || !isa<FunctionOpInterface>(function) ||
      !function->getRegion(0).hasOneBlock())
    return success();
  Block &block = function->getRegion(0).front();
  if (llvm::none_of(block, [&](Operation &op) {
        return countSubsets(op.getNumOperands() + op.getNumResults()) >
               checker.getLimit();
      }))
    return success();

  OpSet reached;
  bool isOver = false;
  auto visit = [&](Operation &op) {
    bool hasSharding =
        llvm::any_of(op.getOperands(),
                     [&](Value operand) {
                       return isAnnotated(operand.getDefiningOp(), reached);
                     }) ||
        llvm::any_of(op.getUsers(), [&](Operation *user) {
          return isAnnotated(user, reached);
        });
    if (!hasSharding || !isa<ShardingInterface>(op) ||
        op.hasTrait<OpTrait::IsTerminator>() || !reached.insert(&op).second)
      return;
    isOver |= failed(checkBudget(checker, &op, "would have propagation weigh",
                                 countSubsets(countSuggestions(&op, reached)),
                                 "shardings"));
  };
  for (StringRef direction :
       llvm::split(checker.getPassOption("traversal"), '-')) {
    if (direction == "forward")
      llvm::for_each(block, visit);
    else
      llvm::for_each(llvm::reverse(block), visit);
  }
  if (isOver)
    PropagationTrial::cancel(function, checker);
  return failure(isOver);
}

void harden::populateShardBudgets(RuleRegistry &rules) {
  rules.add(candidatesRule).before(propagationPass).onEveryOp(checkCandidates);
}
