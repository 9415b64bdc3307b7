//===- FoldChains.cpp - Rewrites that skip an op's producer ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/TosaLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/Core/TypeTrial.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr Rule conflictRule =
    Rule::veto("fold-tosa-size-conflict")
        .summary("An op is merged with its producer only if it verifies with "
                 "the sizes that the producer's type hides.")
        .source("Sizes that disagree behind a dynamic type are valid IR, "
                "undefined only if executed. The rewrites of two transposes, "
                "reshapes, concatenations or clamps, and of a select of a "
                "negation, bring them into one op without comparing them.")
        .remedy("correct the sizes if the op can be executed")
        .nonLocal();

/// Returns the type that the user of `producer` is in effect given by the
/// merge.
static Type getUncoveredType(Operation *producer) {
  auto type = cast<TensorType>(producer->getResult(0).getType());
  auto input = cast<TensorType>(producer->getOperand(0).getType());
  if (!isa<ConcatOp, TransposeOp>(producer))
    return input.clone(type.getElementType());

  SmallVector<ShapedTypeComponents> inferred;
  if (failed(
          cast<InferShapedTypeOpInterface>(producer).inferReturnTypeComponents(
              producer->getContext(), /*location=*/std::nullopt,
              producer->getOperands(), producer->getRawDictionaryAttrs(),
              producer->getPropertiesStorage(), producer->getRegions(),
              inferred)) ||
      !inferred.front().hasRank())
    return type;
  return type.clone(inferred.front().getDims());
}

/// Checks the merge of `op` with each `ProducerT` that defines one of `inputs`.
template <typename ProducerT>
static LogicalResult checkMerge(Operation *op, ValueRange inputs,
                                VetoChecker &checker) {
  TypeTrial trial;
  for (Value input : inputs)
    if (auto producer = input.getDefiningOp<ProducerT>();
        producer && !cast<TensorType>(input.getType()).hasStaticShape())
      trial.setType(input, getUncoveredType(producer));
  if (trial.getChanges().empty())
    return success();
  TypeTrial::Error error = trial.verify(op);
  trial.rollBack();
  if (!error)
    return success();
  return checker.reject() << "would make IR that does not verify: " << *error;
}

static LogicalResult checkConcats(ConcatOp op, VetoChecker &checker) {
  auto merged = llvm::filter_to_vector(op.getInput1(), [&](Value input) {
    auto inner = checker.getProducer<ConcatOp>(input);
    return inner && inner.getAxis() == op.getAxis();
  });
  return checkMerge<ConcatOp>(op, merged, checker);
}

void harden::populateTosaChainVetoes(RuleRegistry &rules) {
  auto checkPair = [](auto op, VetoChecker &checker) {
    return checkMerge<decltype(op)>(op, op->getOperand(0), checker);
  };
  rules.add(conflictRule)
      .beforeFold<ReshapeOp>(checkPair)
      .beforeFold<ConcatOp>(checkConcats)
      .beforePattern<CastOp>("NonNarrowingCastsOptimization", checkPair)
      .beforePattern<ClampOp>("ClampClampOptimization", checkPair)
      .beforePattern<TransposeOp>("ConsolidateTransposeOptimization", checkPair)
      .beforePattern<SelectOp>("", [](SelectOp op, VetoChecker &checker) {
        return checkMerge<LogicalNotOp>(op, op.getInput1(), checker);
      });
}
