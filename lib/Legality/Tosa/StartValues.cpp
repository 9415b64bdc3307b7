//===- StartValues.cpp - Where a search for an extremum starts ------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Stock's lowerings of `argmax`, `max_pool2d`, `reduce_max` and `reduce_min`
// start from the most extreme finite value, so they miss an infinity. The
// repairs keep stock's output and change that constant.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "Legality/Tosa/StockLowering.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

/// Replaces `op` by a constant of `start` if it is stock's start value.
static void replaceStart(Operation *op, const APFloat &start,
                         RewriterBase &rewriter) {
  auto constant = dyn_cast<arith::ConstantFloatOp>(op);
  if (constant && constant.value().isLargest())
    rewriter.replaceOp(
        op, RepairBuilder(op, rewriter).makeFloat(constant.getType(), start));
}

static const llvm::fltSemantics &getSemantics(Operation *op) {
  return cast<FloatType>(getElementTypeOrSelf(op->getOperand(0)))
      .getFloatSemantics();
}

static void lowerFromInfinity(Operation *op, RewriterBase &rewriter) {
  APFloat start =
      APFloat::getInf(getSemantics(op), /*Negative=*/!isa<ReduceMinOp>(op));
  lowerWithStock(op, rewriter, [&](Operation *built) {
    replaceStart(built, start, rewriter);
  });
}

/// Any number has to replace the NaN, and a NaN has to replace nothing.
void harden::lowerFromNaN(Operation *op, RewriterBase &rewriter) {
  APFloat start = APFloat::getQNaN(getSemantics(op));
  lowerWithStock(op, rewriter, [&](Operation *built) {
    if (isa<arith::MaximumFOp>(built)) {
      rewriter.replaceOpWithNewOp<arith::MaxNumFOp>(built,
                                                    built->getOperands());
      return;
    }
    auto isGreater = dyn_cast<arith::CmpFOp>(built);
    if (!isGreater || isGreater.getPredicate() != arith::CmpFPredicate::OGT)
      return replaceStart(built, start, rewriter);
    RepairBuilder builder(built, rewriter);
    Value next = isGreater.getLhs();
    Value wins = builder.make<arith::CmpFOp>(arith::CmpFPredicate::UGT, next,
                                             isGreater.getRhs());
    Value isNumber =
        builder.make<arith::CmpFOp>(arith::CmpFPredicate::ORD, next, next);
    rewriter.replaceOpWithNewOp<arith::AndIOp>(built, wins, isNumber);
  });
}

LogicalResult harden::checkStartValue(Operation *op, Checker &checker) {
  Type type = getElementTypeOrSelf(op->getOperand(0));
  if (!type.isFloat())
    return success();
  if (!isa<ReduceMinOp>(op) &&
      !APFloat::semanticsHasSignedRepr(getSemantics(op)))
    return rejectUnsupported(
               checker,
               "the search starts from a negative '{0}', which has no sign",
               type)
        .remedy("cast the input to 'f32'");
  auto argMax = dyn_cast<ArgMaxOp>(op);
  if (argMax && argMax.getNanMode() == NanPropagationMode::IGNORE &&
      APFloat::semanticsHasNaN(getSemantics(op)))
    return rejectUnsupported(checker,
                             "the search starts from a finite '{0}', so an "
                             "ignored NaN can win over the lowest values",
                             type)
        .repair("started from NaN", lowerFromNaN);
  if (!APFloat::semanticsHasInf(getSemantics(op)))
    return success();
  return rejectUnsupported(checker,
                           "the search starts from a finite '{0}', which "
                           "{1}inf never replaces",
                           type, isa<ReduceMinOp>(op) ? "+" : "-")
      .repair("started from the infinity", lowerFromInfinity);
}
