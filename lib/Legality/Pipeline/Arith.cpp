//===- Arith.cpp - The canonicalization of Arith ops ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule truncationRule =
    Rule::veto("fold-arith-index-truncation")
        .summary("A cast of an index to fewer than 32 bits and back is kept.")
        .source(
            "The patterns drop both casts, and the truncation with them. From "
            "32 bits on they are right for some targets, and are left alone.")
        .remedy("cast to an integer that holds the index")
        .nonLocal();

template <typename CastOpT>
static LogicalResult checkRoundTrip(CastOpT op, VetoChecker &checker) {
  auto first = op.getIn().template getDefiningOp<CastOpT>();
  auto narrow = dyn_cast<IntegerType>(getElementTypeOrSelf(op.getIn()));
  if (!first || !narrow || narrow.getWidth() >= 32)
    return success();
  return checker.reject() << "would drop the truncation to " << narrow;
}

constexpr Rule hoistRule =
    Rule::veto("fold-arith-hoisted-division")
        .summary(
            "A remainder or a floor division that may trap stays in a loop "
            "that may not run.")
        .source("Unlike the other divisions, these ops count as free of "
                "undefined behavior, so `loop-invariant-code-motion` runs them "
                "ahead of the loop.")
        .remedy("make the divisor a constant, or move the op yourself")
        .nonLocal();

static bool surelyRuns(LoopLikeOpInterface loop) {
  if (std::optional<APInt> count = loop.getStaticTripCount())
    return !count->isZero();
  auto lowers = loop.getLoopLowerBounds(), uppers = loop.getLoopUpperBounds();
  return lowers && uppers &&
         llvm::all_of_zip(
             *lowers, *uppers, [](OpFoldResult lower, OpFoldResult upper) {
               return getConstantIntValue(lower).value_or(INT64_MAX) <
                      getConstantIntValue(upper).value_or(INT64_MIN);
             });
}

static LogicalResult checkHoisted(Operation *op, VetoChecker &checker) {
  // The lowest integer overflows when it is divided by -1.
  APInt divisor;
  if (checker.getPassName() != "loop-invariant-code-motion" ||
      (matchPattern(op->getOperand(1), m_ConstantInt(&divisor)) &&
       !divisor.isZero() && (isa<arith::RemUIOp>(op) || !divisor.isAllOnes())))
    return success();
  for (auto loop = op->getParentOfType<LoopLikeOpInterface>(); loop;
       loop = loop->getParentOfType<LoopLikeOpInterface>())
    if (!surelyRuns(loop))
      return checker.reject() << "would be run even if its loop is not";
  return success();
}

void harden::populateArithRules(RuleRegistry &rules) {
  rules.add(hoistRule).beforeEffectsOf(
      opNames<arith::FloorDivSIOp, arith::RemSIOp, arith::RemUIOp>(),
      checkHoisted);
  using arith::IndexCastOp, arith::IndexCastUIOp;
  rules.add(truncationRule)
      .beforePattern<IndexCastOp>("IndexCastOfIndexCast",
                                  checkRoundTrip<IndexCastOp>)
      .beforePattern<IndexCastUIOp>("IndexCastUIOfIndexCastUI",
                                    checkRoundTrip<IndexCastUIOp>);
}
