//===- FoldWindows.cpp - Vetoes on slices, pads and pools -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "Legality/Tosa/FoldSupport.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/TypeTrial.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

/// Returns the entry `index` of `shape`, if that is a literal that has one.
static ShapeValues::Entry getEntry(Value shape, int64_t index) {
  ShapeValues values = getLiteralShape(shape);
  return index >= 0 && index < values.size() ? values[index] : std::nullopt;
}

//===----------------------------------------------------------------------===//
// Slices
//===----------------------------------------------------------------------===//

static LogicalResult checkSliceRanked(SliceOp op, VetoChecker &checker) {
  if (op.getType().hasRank())
    return success();
  ShapeValues sizes = getLiteralShape(op.getSize());
  for (int64_t dim : llvm::seq(sizes.getNumStored()))
    if (sizes[dim] == -1)
      return checker.reject() << "would read size " << dim
                              << " from its result, which is unranked";
  return success();
}

static LogicalResult checkSliceOfConcat(SliceOp op, VetoChecker &checker) {
  auto concat = op.getInput1().getDefiningOp<ConcatOp>();
  if (!concat || concat.getInput1().size() < 2 ||
      !concat.getType().hasStaticShape() ||
      getEntry(op.getSize(), concat.getAxis()) != -1)
    return success();
  auto last = cast<ShapedType>(concat.getInput1().back().getType());
  ShapeValues::Entry start = getEntry(op.getStart(), concat.getAxis());
  if (!start || !last.hasStaticShape())
    return success();

  // The pattern takes `start - 1` for the end, and picks the first input that
  // reaches so far. Only the last input can be right.
  int64_t lastStart = concat.getType().getDimSize(concat.getAxis()) -
                      last.getDimSize(concat.getAxis());
  if (*start > lastStart && *start - 1 > lastStart)
    return success();
  return checker.reject() << "would be moved to the wrong input of a concat, "
                             "as its size along axis "
                          << concat.getAxis() << " is -1";
}

static LogicalResult checkSliceOfPad(SliceOp op, VetoChecker &checker) {
  auto pad = op.getInput1().getDefiningOp<PadOp>();
  if (!pad || !pad->hasOneUse() || !pad.getInput1().getType().hasRank())
    return success();
  for (auto [dim, size] : llvm::enumerate(pad.getInput1().getType().getShape()))
    if (ShapedType::isStatic(size) && getEntry(op.getSize(), dim) == -1 &&
        getEntry(pad.getPadding(), 2 * dim + 1).value_or(0) != 0)
      return checker.reject() << "would drop the padding after dimension "
                              << dim << ", where its size is -1";
  return success();
}

//===----------------------------------------------------------------------===//
// Convolutions and pools
//===----------------------------------------------------------------------===//

constexpr StringLiteral padMerging = "FoldPadToTensorOp";

constexpr Rule padMergeRule =
    Rule::veto("fold-tosa-pad-merge")
        .summary("A pad is merged into a convolution or a pool only if the "
                 "op's own padding does the same, and the op stays valid.")
        .source("An op's own padding cannot be negative, and a convolution "
                "pads with zeros. The pattern adds up negative amounts too, "
                "compares the pad value with zero in `f32`, and takes the "
                "lowest finite float for the least value of a pool. It also "
                "shows the op sizes that a dynamic type had hidden.")
        .remedy("crop with tosa.slice, and pad with an exact zero")
        .nonLocal();

/// Returns the pad before `op`, if it pads only height and width.
static PadOp getSpatialPad(Operation *op) {
  auto pad = op->getOperand(0).getDefiningOp<PadOp>();
  if (!pad || getShapeLength(pad.getPadding()) != 8)
    return nullptr;
  ShapeValues padding = getLiteralShape(pad.getPadding());
  bool isSpatial =
      padding[0] == 0 && padding[1] == 0 && padding[6] == 0 && padding[7] == 0;
  return isSpatial ? pad : nullptr;
}

static std::optional<APFloat> getFloatPadValue(PadOp pad,
                                               VetoChecker &checker) {
  DenseElementsAttr splat = getSplat(pad.getPadConst(), checker);
  if (!splat || !isa<FloatType>(splat.getElementType()))
    return std::nullopt;
  return splat.getSplatValue<APFloat>();
}

static LogicalResult checkMergedPad(Operation *op, VetoChecker &checker) {
  PadOp pad = getSpatialPad(op);
  if (!pad)
    return success();
  for (int64_t index : llvm::seq(2, 6))
    if (int64_t amount = getEntry(pad.getPadding(), index).value_or(0);
        amount < 0)
      return checker.reject() << "would take over a padding of " << amount;

  std::optional<APFloat> value = getFloatPadValue(pad, checker);
  if (isa<MaxPool2dOp>(op) || !value)
    return success();
  APFloat single = *value;
  bool losesInfo = false;
  single.convert(APFloat::IEEEsingle(), APFloat::rmNearestTiesToEven,
                 &losesInfo);
  if (single.isZero() && !value->isZero())
    return checker.reject()
           << "would take over a pad whose value is zero only in 'f32'";
  if (hasAssertions() &&
      !APFloat::isRepresentableBy(value->getSemantics(), single.getSemantics()))
    return checker.reject()
           << "would read a pad value that is wider than 'f32' as one";
  return success();
}

static LogicalResult checkRevealedSizes(Operation *op, VetoChecker &checker) {
  PadOp pad = getSpatialPad(op);
  if (!pad || pad.getType().hasStaticShape() ||
      !pad.getInput1().getType().hasRank())
    return success();
  SmallVector<int64_t> shape;
  for (auto [dim, size] : llvm::enumerate(pad.getInput1().getType().getShape()))
    shape.push_back((CheckedSize(size) +
                     getEntry(pad.getPadding(), 2 * dim).value_or(0) +
                     getEntry(pad.getPadding(), 2 * dim + 1).value_or(0))
                        .get());
  if (llvm::any_of(shape, [](int64_t size) {
        return ShapedType::isStatic(size) && size < 0;
      }))
    return success();

  TypeTrial trial;
  trial.setType(pad, pad.getType().clone(shape));
  if (TypeTrial::Error error = trial.verify(op))
    return (checker.reject()
            << "would take over a pad, and then be invalid: " << *error)
        .remedy("correct the op, or the size of the padded tensor");
  return success();
}

/// Returns the value of the pad that the pattern would merge into `op`.
static std::optional<APFloat> getMergedPadValue(MaxPool2dOp op,
                                                VetoChecker &checker) {
  PadOp pad = getSpatialPad(op);
  std::optional<APFloat> value =
      pad ? getFloatPadValue(pad, checker) : std::nullopt;
  return value && value->isLargest() && value->isNegative() ? value
                                                            : std::nullopt;
}

static LogicalResult checkPoolNanMode(MaxPool2dOp op, VetoChecker &checker) {
  if (op.getNanMode() != NanPropagationMode::IGNORE ||
      !getMergedPadValue(op, checker))
    return success();
  return checker.reject() << "would take over a pad, and then give NaN for a "
                             "padded window of NaNs";
}

static LogicalResult checkPoolInfinity(MaxPool2dOp op, VetoChecker &checker) {
  std::optional<APFloat> value = getMergedPadValue(op, checker);
  if (!value || !APFloat::semanticsHasInf(value->getSemantics()))
    return success();
  return checker.reject() << "would take over a pad of the lowest finite "
                             "value, and then give -inf for a padded window "
                             "of -inf";
}

static LogicalResult checkRemovedPool(MaxPool2dOp op, VetoChecker &checker) {
  auto isOnePixel = [](TensorType type) {
    return type.hasStaticShape() && type.getDimSize(1) == 1 &&
           type.getDimSize(2) == 1;
  };
  if (!isOnePixel(op.getInput().getType()) || !isOnePixel(op.getType()))
    return success();
  return checkSameType(op.getInput(), op.getResult(), checker);
}

void harden::populateTosaWindowVetoes(RuleRegistry &rules) {
  rules.add(foldRankedRule)
      .beforePattern<SliceOp>("SliceDynamicSizeCanonicalization",
                              checkSliceRanked);
  rules.add(foldInferredSizeRule)
      .beforePattern<SliceOp>("ConcatSliceOptimization", checkSliceOfConcat)
      .beforePattern<SliceOp>("PadSliceOptimization", checkSliceOfPad);
  rules.add(padMergeRule)
      .beforePattern<Conv2DOp, DepthwiseConv2DOp, MaxPool2dOp>(padMerging,
                                                               checkMergedPad)
      .beforePattern<Conv2DOp, DepthwiseConv2DOp, MaxPool2dOp>(
          padMerging, checkRevealedSizes);
  rules.add(foldNanModeRule)
      .beforePattern<MaxPool2dOp>(padMerging, checkPoolNanMode);
  rules.add(padMergeRule)
      .beforePattern<MaxPool2dOp>(padMerging, checkPoolInfinity);
  rules.add(foldResultTypeRule)
      .beforePattern<MaxPool2dOp>("MaxPool2dIsNoOp", checkRemovedPool);
}
