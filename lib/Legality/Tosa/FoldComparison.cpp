//===- FoldComparison.cpp - Vetoes on comparisons and casts ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/FoldSupport.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

static LogicalResult checkUnsignedOrder(Operation *op, VetoChecker &checker) {
  Value lhs = op->getOperand(0), rhs = op->getOperand(1);
  if (!getStorageType(lhs).isUnsignedInteger())
    return success();
  DenseElementsAttr left = getSplat(lhs, checker);
  DenseElementsAttr right = getSplat(rhs, checker);
  if (!left || !right || left.getElementType() != right.getElementType())
    return success();
  auto a = left.getSplatValue<APInt>(), b = right.getSplatValue<APInt>();
  if (a.isNegative() == b.isNegative())
    return success();
  return checker.reject() << "would compare " << toString(a, 10, false)
                          << " and " << toString(b, 10, false) << " as signed";
}

constexpr Rule castBoolRule =
    Rule::veto("fold-tosa-cast-bool")
        .summary("A cast between a float and `i1` treats `i1` as a boolean.")
        .source("TOSA's CAST gives true for any number but zero, and 1.0 for "
                "true. The folder treats `i1` as a signed integer, so 2.0 "
                "becomes false and true becomes -1.0.")
        .remedy("compare with zero, or select between 1.0 and 0.0")
        .nonLocal();

static LogicalResult checkCastBool(CastOp op, VetoChecker &checker) {
  Type from = getElementTypeOrSelf(op.getInput());
  Type to = getElementTypeOrSelf(op.getType());
  bool toBool = isa<FloatType>(from) && to.isInteger(1);
  if (!toBool && !(from.isSignlessInteger(1) && isa<FloatType>(to)))
    return success();
  auto input = checker.getConstant<ElementsAttr>(op.getInput());
  if (!input || !input.isSplat() || !isIterable(input))
    return success();

  if (!toBool) {
    if (input.getSplatValue<APInt>().isZero())
      return success();
    return checker.reject() << "would fold true to -1.0";
  }
  auto value = input.getSplatValue<APFloat>();
  APSInt folded(/*BitWidth=*/1, to.isUnsignedInteger());
  bool isExact = false;
  value.convertToInteger(folded, APFloat::rmNearestTiesToEven, &isExact);
  if (folded.isZero() == value.isZero())
    return success();
  return checker.reject() << "would fold a value that is not zero to false";
}

void harden::populateTosaComparisonVetoes(RuleRegistry &rules) {
  rules.add(foldUnsignedOrderRule)
      .beforeFold<GreaterOp, GreaterEqualOp>(checkUnsignedOrder);
  rules.add(castBoolRule).beforeFold<CastOp>(checkCastBool);
}
