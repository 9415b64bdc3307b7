//===- PropagationForm.cpp - What propagation cannot go through -----------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The functions and ops about which `sharding-propagation` prints an error of
// its own.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/LinkedPasses.h"
#include "Legality/Shard/Loops.h"
#include "Legality/Shard/Partition.h"
#include "Legality/Shard/Propagation.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterface.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// Returns whether the linked pass returns at once from `function`.
static bool isSkipped(Operation *function, Checker &checker) {
  Region &body = function->getRegion(0);
  return (body.empty() || !isPartitioned(&body.front(), checker)) &&
         propagationSkipsUnannotated();
}

/// Offers, on request, to skip `function` if it has nothing to propagate.
static LogicalResult offerToSkip(Finding &finding, Operation *function,
                                 Checker &checker) {
  if (llvm::any_of(function->getRegion(0), [&](Block &block) {
        return isPartitioned(&block, checker);
      }))
    return finding;
  return finding.repair(skipUnannotated(/*isOnRequest=*/true));
}

constexpr Rule singleBlockRule =
    Rule::precondition("lower-propagation-single-block")
        .summary("A function has a body of one block.")
        .source("`sharding-propagation` refuses any other, and so refuses "
                "declarations too.")
        .repair("On request, the pass is skipped on a function that has no "
                "annotations.")
        .remedy("run 'canonicalize' first to merge blocks in a straight line, "
                "and 'symbol-dce' to remove unused declarations");

static LogicalResult checkSingleBlock(Operation *op, Checker &checker) {
  auto function =
      op->getNumRegions() == 0 ? nullptr : dyn_cast<FunctionOpInterface>(op);
  if (!function || function.getFunctionBody().hasOneBlock() ||
      isSkipped(op, checker))
    return success();
  return offerToSkip(checker.reject()
                         << "has " << function.getBlocks().size() << " blocks",
                     op, checker);
}

constexpr Rule interfaceRule =
    Rule::precondition("lower-propagation-interface")
        .summary("Each op of a function implements `ShardingInterface`, apart "
                 "from constants, annotations and the terminator.")
        .source("`sharding-propagation` refuses any other op, even one that "
                "has no tensors.")
        .repair("On request, the pass is skipped on a function that has no "
                "annotations.")
        .remedy("express the op in Linalg; or annotate the whole function "
                "yourself, with this op replicated, and do without the pass");

static LogicalResult checkInterface(Operation *op, Checker &checker) {
  if (isa<ShardingInterface>(op) || !isVisitedByPropagation(op) ||
      isSkipped(op->getParentOp(), checker))
    return success();
  return offerToSkip(checker.reject() << "does not implement ShardingInterface",
                     op->getParentOp(), checker);
}

constexpr Rule indexingRule =
    Rule::precondition("lower-propagation-indexing")
        .summary("An op with a `ShardingInterface` works on ranked tensors and "
                 "scalars, and its annotated dimensions lead back to loops.")
        .source("Otherwise `sharding-propagation` prints an error, leaves the "
                "op out, and reports success.")
        .repair("On request, the pass is skipped on a function that has no "
                "annotations.")
        .remedy("run the pass on ranked tensors, before bufferization; on a "
                "window such as a convolution's, annotate the result")
        .nonLocal();

static LogicalResult checkIndexing(Operation *op, Checker &checker) {
  auto types = llvm::concat<Type>(op->getOperandTypes(), op->getResultTypes());
  auto other = llvm::find_if(types, [](Type type) {
    return !isa<RankedTensorType>(type) && !type.isIntOrIndexOrFloat();
  });
  if (op->hasTrait<OpTrait::ConstantLike>() ||
      (other == types.end() && !getLoopMaps(op).empty() &&
       llvm::all_of(op->getResultTypes(), llvm::IsaPred<RankedTensorType>)))
    return success();
  const auto &trial = PropagationTrial::get(op, checker);
  std::string error = trial.getError(op);
  if (trial.fails() || (trial.getCopy(op) && error.empty()))
    return success();
  if (other != types.end())
    return offerToSkip(
        checker.reject()
            << "works on " << *other
            << ", which is not a ranked tensor, an integer or a float",
        op->getParentOp(), checker);
  // Without a trial, the postcondition on errors stops the pass.
  if (error.empty())
    return success();
  return checker.reject()
         << "has indexing maps that propagation cannot follow: "
         << Twine(StringRef(error).split("' op ").second.rtrim('.'));
}

void harden::populatePropagationFormRules(RuleRegistry &rules) {
  rules.add(singleBlockRule)
      .explains(propagationPass)
      .onEveryOp(checkSingleBlock);
  rules.add(interfaceRule).explains(propagationPass).onEveryOp(checkInterface);
  addPropagationRule(rules, indexingRule, checkIndexing);
}
