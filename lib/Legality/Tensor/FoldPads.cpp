//===- FoldPads.cpp - Vetoes on rewrites of tensor.pad --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tensor/KnownValues.h"
#include "Legality/Tensor/FoldRules.h"
#include "Legality/Tensor/TensorLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tensor;

static KnownValues getLows(PadOp op) {
  return getKnownValues(op.getStaticLow(), op.getLow());
}
static KnownValues getHighs(PadOp op) {
  return getKnownValues(op.getStaticHigh(), op.getHigh());
}

namespace {
/// Whether a pattern refines the result type of the pad that it builds.
enum class ResultType : uint8_t { Kept, Refined };
} // namespace

/// Checks a pad that takes the place of `op` and gives dimension `dim` `size`.
static LogicalResult checkNewSize(PadOp op, size_t dim, CheckedSize size,
                                  ResultType result, VetoChecker &checker) {
  if (size.overflows())
    return checker.reject()
           << "would pad dimension " << dim << " to a size beyond 64 bits";
  int64_t declared = op.getResultType().getShape()[dim];
  if (size.isDynamic() || size.get() == declared ||
      (result == ResultType::Refined && ShapedType::isDynamic(declared) &&
       size.get() >= 0))
    return success();
  return checker.reject() << "would pad dimension " << dim << " of "
                          << op.getResultType() << " to the static size "
                          << size.get();
}

static LogicalResult checkZeroPadding(PadOp op, VetoChecker &checker) {
  if (op.getNofold() ||
      succeeded(
          verifyCompatibleShape(op.getSourceType(), op.getResultType())) ||
      !op.hasZeroLowPad() || !op.hasZeroHighPad())
    return success();
  return checker.reject() << "would cast " << op.getSourceType() << " to "
                          << op.getResultType();
}

static LogicalResult checkSourceCast(PadOp op, VetoChecker &checker) {
  auto castOp = op.getSource().getDefiningOp<CastOp>();
  if (!canFoldIntoConsumerOp(castOp))
    return success();
  for (auto [dim, size, low, high] :
       llvm::enumerate(castOp.getSource().getType().getShape(),
                       op.getStaticLow(), op.getStaticHigh()))
    if (failed(checkNewSize(op, dim, CheckedSize(low) + high + size,
                            ResultType::Refined, checker)))
      return failure();
  return success();
}

/// Returns whether the constant amounts make a dynamic size of `op` static.
static bool hasStaticPadding(PadOp op, ArrayRef<KnownValue> lows,
                             ArrayRef<KnownValue> highs) {
  auto isStatic = [](KnownValue amount) {
    return amount && ShapedType::isStatic(*amount);
  };
  for (auto [size, low, high, declared] :
       llvm::zip_equal(op.getSourceType().getShape(), lows, highs,
                       op.getResultType().getShape()))
    if (ShapedType::isDynamic(declared) && ShapedType::isStatic(size) &&
        isStatic(low) && isStatic(high))
      return true;
  return false;
}

static LogicalResult checkMarker(PadOp op, VetoChecker &checker) {
  if (op.getResultType().hasStaticShape())
    return success();
  KnownValues lows = getLows(op), highs = getHighs(op);
  if ((!llvm::is_contained(lows, ShapedType::kDynamic) &&
       !llvm::is_contained(highs, ShapedType::kDynamic)) ||
      !hasStaticPadding(op, lows, highs))
    return success();
  return checker.reject() << "would make the amount " << ShapedType::kDynamic
                          << " static";
}

static LogicalResult checkPaddedSizes(PadOp op, ArrayRef<KnownValue> lows,
                                      ArrayRef<KnownValue> highs,
                                      VetoChecker &checker) {
  for (auto [dim, size, low, high] :
       llvm::enumerate(op.getSourceType().getShape(), lows, highs))
    if (failed(checkNewSize(op, dim, toSize(low) + toSize(high) + size,
                            ResultType::Refined, checker)))
      return failure();
  return success();
}

static LogicalResult checkStaticPadding(PadOp op, VetoChecker &checker) {
  if (op.getResultType().hasStaticShape())
    return success();
  KnownValues lows = getLows(op), highs = getHighs(op);
  return hasStaticPadding(op, lows, highs)
             ? checkPaddedSizes(op, lows, highs, checker)
             : success();
}

/// Returns the pad that defines the source of `op`, if the two can be merged.
static PadOp getMergeablePad(PadOp op) {
  auto first = op.getSource().getDefiningOp<PadOp>();
  if (!first || first.getNofold() || op.getNofold())
    return nullptr;
  Value value = op.getConstantPaddingValue();
  return value && value == first.getConstantPaddingValue() ? first : nullptr;
}

static LogicalResult checkMergedSizes(PadOp op, VetoChecker &checker) {
  PadOp first = getMergeablePad(op);
  if (!first)
    return success();
  KnownValues firstLows = getLows(first), firstHighs = getHighs(first);
  KnownValues lows = getLows(op), highs = getHighs(op);
  for (auto [dim, size] : llvm::enumerate(first.getSourceType().getShape())) {
    CheckedSize low = toSize(firstLows[dim]) + toSize(lows[dim]);
    CheckedSize high = toSize(firstHighs[dim]) + toSize(highs[dim]);
    if (failed(checkNewSize(op, dim, low + high + size, ResultType::Kept,
                            checker)))
      return failure();
  }
  return success();
}

/// Returns whether the pattern for orthogonal paddings takes the two pads, and
/// the slices that feed them, as far as no single dimension decides that.
static bool areOrthogonal(PadOp inner, ExtractSliceOp innerSlice, PadOp outer,
                          ExtractSliceOp outerSlice) {
  auto getValue = [](PadOp op) {
    Attribute constant;
    if (Value value = op.getConstantPaddingValue())
      matchPattern(value, m_Constant(&constant));
    return constant;
  };
  return !outer.getNofold() &&
         outerSlice.getSourceType().getRank() == inner.getType().getRank() &&
         innerSlice.hasUnitStride() && outerSlice.hasUnitStride() &&
         inner.hasZeroLowPad() && outer.hasZeroLowPad() && getValue(inner) &&
         getValue(inner) == getValue(outer);
}

namespace {
/// The one slice and the one pad that take the place of two of each.
struct JoinedPadding {
  RankedTensorType source;
  SmallVector<int64_t> offsets, sizes;
  KnownValues highs;
};
} // namespace

/// Returns what the pattern for orthogonal paddings builds, if it matches.
static std::optional<JoinedPadding> joinPaddings(PadOp inner) {
  auto innerSlice = inner.getSource().getDefiningOp<ExtractSliceOp>();
  auto outer =
      innerSlice ? innerSlice.getSource().getDefiningOp<PadOp>() : nullptr;
  auto outerSlice =
      outer ? outer.getSource().getDefiningOp<ExtractSliceOp>() : nullptr;
  if (!outerSlice || !areOrthogonal(inner, innerSlice, outer, outerSlice))
    return std::nullopt;

  JoinedPadding joined{outerSlice.getSourceType(), {}, {}, {}};
  KnownValues innerHighs = getHighs(inner), outerHighs = getHighs(outer);
  for (auto [dim, innerOffset, outerOffset, innerSize] : llvm::enumerate(
           innerSlice.getMixedOffsets(), outerSlice.getMixedOffsets(),
           innerSlice.getMixedSizes())) {
    bool padsInner = innerHighs[dim] != 0, padsOuter = outerHighs[dim] != 0;
    bool keepsOuterOffset = !padsInner && isZeroInteger(innerOffset);
    if ((!keepsOuterOffset && (padsOuter || !isZeroInteger(outerOffset))) ||
        (padsOuter &&
         !isConstantIntValue(innerSize, outer.getType().getDimSize(dim))))
      return std::nullopt;
    joined.offsets.push_back(
        (keepsOuterOffset ? outerSlice : innerSlice).getStaticOffsets()[dim]);
    joined.sizes.push_back(
        (padsOuter ? outerSlice : innerSlice).getStaticSizes()[dim]);
    joined.highs.push_back(padsOuter ? outerHighs[dim] : innerHighs[dim]);
  }
  return joined;
}

static LogicalResult checkJoinedSizes(PadOp op, VetoChecker &checker) {
  std::optional<JoinedPadding> joined = joinPaddings(op);
  if (!joined)
    return success();
  for (auto [dim, size, high] : llvm::enumerate(joined->sizes, joined->highs))
    if (failed(checkNewSize(op, dim, toSize(high) + size, ResultType::Kept,
                            checker)))
      return failure();
  return success();
}

static LogicalResult checkJoinedBounds(PadOp op, VetoChecker &checker) {
  std::optional<JoinedPadding> joined = joinPaddings(op);
  if (!joined || verifyInBoundsSlice(
                     joined->source.getShape(), joined->offsets, joined->sizes,
                     SmallVector<int64_t>(joined->sizes.size(), 1))
                     .isValid)
    return success();
  return checker.reject() << "would take a slice that is out of the bounds of "
                          << joined->source;
}

constexpr Rule cropRule =
    Rule::veto("fold-tensor-pad-crop")
        .summary("A rewrite does not bring back what a negative pad amount has "
                 "cropped.")
        .source("The folder drops a pad that keeps the type, and a pattern "
                "adds up the amounts of two pads. Both take every amount to be "
                "at least 0.")
        .remedy("crop with 'tensor.extract_slice'")
        .nonLocal();

static LogicalResult checkShift(PadOp op, VetoChecker &checker) {
  if (op.getResultType() != op.getSourceType() ||
      !op.getResultType().hasStaticShape() || op.getNofold())
    return success();
  auto evaluate = [&](Value operand) -> KnownValue {
    if (auto constant = checker.getConstant<IntegerAttr>(operand))
      return constant.getValue().trySExtValue();
    return std::nullopt;
  };
  KnownValues lows = getKnownValues(op.getStaticLow(), op.getLow(), evaluate);
  KnownValues highs =
      getKnownValues(op.getStaticHigh(), op.getHigh(), evaluate);
  for (auto [dim, low, high] : llvm::enumerate(lows, highs)) {
    // Amounts that do not cancel make the op undefined, and any fold right.
    CheckedSize growth = toSize(low) + toSize(high);
    if ((isNegative(low) || isNegative(high)) &&
        (growth.isDynamic() || growth.get() == 0))
      return checker.reject() << "keeps its type, but shifts dimension " << dim;
  }
  return success();
}

static LogicalResult checkMergedCrop(PadOp op, VetoChecker &checker) {
  PadOp first = getMergeablePad(op);
  if (!first)
    return success();
  auto check = [&](const KnownValues &before,
                   const KnownValues &after) -> LogicalResult {
    for (auto [dim, crop, amount] : llvm::enumerate(before, after))
      if (isNegative(crop) && amount.value_or(1) > 0)
        return checker.reject() << "would bring back cropped elements of "
                                   "dimension "
                                << dim;
    return success();
  };
  if (failed(check(getLows(first), getLows(op))))
    return failure();
  return check(getHighs(first), getHighs(op));
}

/// The pattern writes each element of a constant source into the result.
static LogicalResult checkConstantCrop(PadOp op, VetoChecker &checker) {
  if (!checker.getConstant(op.getSource()) ||
      (llvm::none_of(getLows(op), isNegative) &&
       llvm::none_of(getHighs(op), isNegative)))
    return success();
  return checker.reject()
         << "would write the cropped elements outside its result";
}

static LogicalResult checkConstantSizes(PadOp op, VetoChecker &checker) {
  return checker.getConstant(op.getSource())
             ? checkPaddedSizes(op, getLows(op), getHighs(op), checker)
             : success();
}

void harden::populateTensorPadVetoes(RuleRegistry &rules) {
  rules.add(tensorDynamicMarkerRule)
      .beforePattern<PadOp>("FoldStaticPadding", checkMarker);
  rules.add(tensorSizeConflictRule)
      .beforePattern<PadOp>("FoldConsecutiveConstantPadding", checkMergedSizes)
      .beforePattern<PadOp>("FoldOrthogonalPaddings", checkJoinedSizes)
      .beforePattern<PadOp>("PadOpToConstant", checkConstantSizes)
      .beforePattern<PadOp>("FoldSourceTensorCast", checkSourceCast)
      .beforePattern<PadOp>("FoldStaticPadding", checkStaticPadding)
      .beforePattern<PadOp>("FoldStaticZeroPadding", checkZeroPadding);
  rules.add(tensorSliceBoundsRule)
      .beforePattern<PadOp>("FoldOrthogonalPaddings", checkJoinedBounds);
  rules.add(cropRule)
      .beforeFold<PadOp>(checkShift)
      .beforePattern<PadOp>("PadOpToConstant", checkConstantCrop)
      .beforePattern<PadOp>("FoldConsecutiveConstantPadding", checkMergedCrop);
}
