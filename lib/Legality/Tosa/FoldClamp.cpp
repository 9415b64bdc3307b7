//===- FoldClamp.cpp - Vetoes on the patterns of clamp --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Legality/Tosa/FoldSupport.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr StringLiteral removal = "ClampIsNoOp";
constexpr StringLiteral merging = "ClampClampOptimization";

constexpr Rule rangeRule =
    Rule::veto("fold-tosa-clamp-range")
        .summary("A clamp is removed or merged only by its true bounds.")
        .source("The patterns take a `max_val` of -inf for +inf, and read "
                "integer bounds as signed 64-bit numbers. So they remove a "
                "clamp to [0, 5] on `ui64`. Merging crashes on a type with a "
                "scale for each channel.")
        .remedy("use tosa.minimum and tosa.maximum")
        .nonLocal();

/// Returns whether the bounds of `op` span its whole element type.
static bool spansType(ClampOp op) {
  Type type = op.getInput().getType().getElementType();
  if (isa<FloatType>(type))
    return cast<FloatAttr>(op.getMinVal()).getValue().isNegInfinity() &&
           cast<FloatAttr>(op.getMaxVal()).getValue().isPosInfinity();
  if (!type.isInteger())
    return false;
  APInt min = cast<IntegerAttr>(op.getMinVal()).getValue();
  APInt max = cast<IntegerAttr>(op.getMaxVal()).getValue();
  if (type.isUnsignedInteger() || type.isInteger(1))
    return min.isMinValue() && max.isMaxValue();
  return min.isMinSignedValue() && max.isMaxSignedValue();
}

/// Returns whether the pattern takes the bounds of `op` to span its type.
static bool seemsToSpanType(ClampOp op) {
  Type type = op.getInput().getType().getElementType();
  if (isa<FloatType>(type))
    return cast<FloatAttr>(op.getMinVal()).getValue().isNegInfinity() &&
           cast<FloatAttr>(op.getMaxVal()).getValue().isInfinity();
  if (!type.isInteger() ||
      type.getIntOrFloatBitWidth() < (type.isUnsignedInteger() ? 64 : 65))
    return spansType(op);
  // In 64 bits, the limits of these types are 0 and -1.
  return cast<IntegerAttr>(op.getMinVal()).getValue().trunc(64).sle(0) &&
         cast<IntegerAttr>(op.getMaxVal()).getValue().trunc(64).sge(-1);
}

static LogicalResult checkRanked(ClampOp op, VetoChecker &checker) {
  if (op.getInput().getType().hasRank())
    return success();
  return checker.reject() << "has an unranked input, so it cannot be tested "
                             "for doing nothing";
}

static LogicalResult checkRemovedRange(ClampOp op, VetoChecker &checker) {
  // The pattern reads the bounds, and those of the type, as signless numbers
  // of 64 bits.
  if (auto type =
          dyn_cast<IntegerType>(op.getInput().getType().getElementType());
      hasAssertions() && type && (type.getWidth() > 64 || type.isSigned()))
    return checker.reject() << "has bounds of type " << type
                            << ", which cannot be tested for doing nothing";
  if (!seemsToSpanType(op) || spansType(op))
    return success();
  return checker.reject() << "would be removed, but it clamps to ["
                          << op.getMinVal() << ", " << op.getMaxVal() << "]";
}

static LogicalResult checkRemovedNanMode(ClampOp op, VetoChecker &checker) {
  if (op.getNanMode() != NanPropagationMode::IGNORE ||
      !isa<FloatAttr>(op.getMinVal()) || !spansType(op))
    return success();
  return checker.reject() << "would be removed, but it turns NaN into -inf";
}

static LogicalResult checkRemovedType(ClampOp op, VetoChecker &checker) {
  if (op.getInput().getType() == op.getType() || !spansType(op))
    return success();
  return checkSameType(op.getInput(), op.getResult(), checker);
}

static LogicalResult checkMergedRange(ClampOp op, VetoChecker &checker) {
  auto inner = op.getInput().getDefiningOp<ClampOp>();
  auto type = dyn_cast<IntegerType>(getStorageType(op.getInput()));
  if (!inner || !type)
    return success();
  if (Type element = op.getType().getElementType();
      !element.isInteger() && !isa<quant::UniformQuantizedType>(element))
    return checker.reject() << "would be merged with a clamp, with bounds of "
                               "the quantized type itself";
  for (Attribute bound :
       {op.getMinVal(), op.getMaxVal(), inner.getMinVal(), inner.getMaxVal()}) {
    APInt value = cast<IntegerAttr>(bound).getValue();
    if (type.isUnsigned() ? !value.isIntN(64) : !value.isSignedIntN(64))
      return checker.reject() << "would be merged with a clamp in 64 bits, "
                                 "which do not hold the bound "
                              << bound;
  }
  return success();
}

void harden::populateTosaClampVetoes(RuleRegistry &rules) {
  rules.add(foldRankedRule).beforePattern<ClampOp>(removal, checkRanked);
  rules.add(rangeRule)
      .beforePattern<ClampOp>(removal, checkRemovedRange)
      .beforePattern<ClampOp>(merging, checkMergedRange);
  rules.add(foldNanModeRule)
      .beforePattern<ClampOp>(removal, checkRemovedNanMode);
  rules.add(foldResultTypeRule)
      .beforePattern<ClampOp>(removal, checkRemovedType);
}
