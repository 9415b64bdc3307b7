//===- LinalgResize.cpp - tosa.resize to Linalg ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pass has three patterns. One resizes a 1x1 image to 1x1, and one samples
// any other. The third takes an image with a side of 1 that grows: it resizes
// along the other side only, and broadcasts.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tosa/ShapeValues.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "Legality/Tosa/StockLowering.h"
#include "Support/CheckedSize.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/ConversionUtils.h"
#include "mlir/IR/TypeUtilities.h"

#include <numeric>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr Rule coordinateRule =
    Rule::precondition("lower-tosa-resize-coordinate")
        .summary("The sampling coordinates of a `resize` fit in 32 bits, its "
                 "scale fits in a float result, and the coordinates of an "
                 "integer bilinear one are not negative.")
        .source("`tosa-to-linalg` computes `index * scale_d + offset` in i32. "
                "For integer data it divides that rounding toward zero, where "
                "the specification rounds down, so it extrapolates past the "
                "edge of the image instead of repeating it.")
        .remedy("for a negative offset, repeat the first row or column of the "
                "input and add scale_n to the offset; for large coordinates, "
                "choose a nearby scale with smaller terms")
        .repair("An integer bilinear op is lowered by stock's pattern, with "
                "its coordinates clamped to 0. In any other, the scale and the "
                "offset are divided by their common factor.")
        .nonLocal();

static constexpr int64_t batchDim = 0, channelDim = 3;
static constexpr int64_t spatialDims[] = {1, 2};

static bool isPixel(ResizeOp op) {
  return llvm::all_of(spatialDims, [&](int64_t dim) {
    return op.getInput().getType().getDimSize(dim) == 1;
  });
}

static bool broadcasts(ResizeOp op) {
  return llvm::any_of(spatialDims, [&](int64_t dim) {
    return op.getInput().getType().getDimSize(dim) == 1 &&
           op.getType().getDimSize(dim) != 1;
  });
}

/// Sampling takes a dynamic batch, and no other dynamic size.
static LogicalResult checkSampledSizes(ResizeOp op, Checker &checker) {
  if (isPixel(op))
    return success();
  if (failed(checkStaticShape(op.getInput(), "the input", 1, checker)))
    return failure();
  bool isSampled = llvm::any_of(spatialDims, [&](int64_t dim) {
    return op.getInput().getType().getDimSize(dim) != 1 &&
           op.getType().isDynamicDim(dim);
  });
  return isSampled || !broadcasts(op)
             ? checkStaticShape(op.getOutput(), "the result", 1, checker)
             : success();
}

static LogicalResult checkBroadcastSizes(ResizeOp op, Checker &checker) {
  for (int64_t dim : spatialDims)
    if (op.getType().isDynamicDim(dim))
      return rejectUnsupported(
          checker, "dimension {0} of the result is dynamic in '{1}'", dim,
          op.getType());
  return success();
}

static LogicalResult checkResult(ResizeOp op, Checker &checker) {
  TensorType input = op.getInput().getType();
  SmallVector<int64_t, 4> shape(op.getType().getShape());
  if (isPixel(op) || broadcasts(op) || input.isDynamicDim(batchDim))
    shape[batchDim] = input.getDimSize(batchDim);
  shape[channelDim] = input.getDimSize(channelDim);
  // Only the first pattern ends in an op that can add an encoding.
  if (isPixel(op) && !broadcasts(op) &&
      op.getType().getShape() == ArrayRef(shape))
    return success();
  return checkResultShape(op.getOutput(), shape, checker);
}

/// Stock multiplies a single pixel by scales of i32, whatever its type.
static void lowerPixel(ResizeOp op, RewriterBase &rewriter) {
  lowerWithStock(op, rewriter, [&](Operation *built) {
    if (auto product = dyn_cast<arith::MulIOp>(built)) {
      Value scale = RepairBuilder(built, rewriter)
                        .convert(product.getRhs(), product.getType());
      rewriter.modifyOpInPlace(built,
                               [&] { product.getRhsMutable().set(scale); });
    }
  });
}

/// Stock copies unsigned pixels, but also makes a zero that it does not use.
static void lowerUnsignedNearest(ResizeOp op, RewriterBase &rewriter) {
  lowerWithStock(op, rewriter, [&](Operation *built) {
    if (isa<arith::ConstantOp>(built) && built->use_empty())
      rewriter.eraseOp(built);
  });
}

static LogicalResult checkElementTypes(ResizeOp op, Checker &checker) {
  Type from = getElementTypeOrSelf(op.getInput());
  Type to = op.getType().getElementType();
  bool bilinear = op.getMode() == ResizeMode::BILINEAR;
  bool widens = from.isSignlessInteger() && to.isSignlessInteger() &&
                from.getIntOrFloatBitWidth() < to.getIntOrFloatBitWidth();
  bool supported = false;
  if (isPixel(op))
    supported = from == to || (widens && (!bilinear || to.isInteger(32)));
  else if (bilinear && !to.isFloat())
    supported = widens && to.getIntOrFloatBitWidth() >= 32;
  else
    supported = from == to && to.isSignlessIntOrFloat();
  if (supported)
    return success();
  Finding &finding =
      rejectUnsupported(checker, "mode {0} cannot take '{1}' to '{2}'",
                        stringifyResizeMode(op.getMode()), from, to);
  if (isPixel(op) && widens)
    return finding.repair("lowered it with scales of the result's type",
                          lowerPixel);
  if (!bilinear && from == to && to.isUnsignedInteger())
    return finding.repair("lowered it without arithmetic on the pixels",
                          lowerUnsignedNearest);
  offerSignlessData(op, finding);
  return finding;
}

//===----------------------------------------------------------------------===//
// Coordinates
//===----------------------------------------------------------------------===//

namespace {
/// Output pixel `i` of a dimension samples `(i * denominator + offset) /
/// numerator`.
struct Sampling {
  int64_t numerator, denominator, offset;

  /// Returns the same samples in the lowest terms.
  Sampling reduce() const {
    if (numerator <= 0 || denominator <= 0)
      return *this;
    int64_t factor = std::gcd(numerator, denominator);
    factor = std::gcd(factor, offset % factor);
    return {numerator / factor, denominator / factor, offset / factor};
  }

  bool fitsIn32Bits(int64_t size) const {
    CheckedSize last = (CheckedSize(size) - 1) * denominator + offset;
    return llvm::isInt<32>(numerator) && llvm::isInt<32>(offset) &&
           llvm::isInt<32>(last.get());
  }
};
} // namespace

/// Returns nothing if the pass does not sample dimension `dim` of `op`.
static std::optional<Sampling> getSampling(ResizeOp op, int64_t dim) {
  ShapeValues scale = getLiteralShape(op.getScale());
  ShapeValues offset = getLiteralShape(op.getOffset());
  if (!scale.isLiteral() || !offset.isLiteral() ||
      op.getInput().getType().getDimSize(dim) == 1)
    return std::nullopt;
  int64_t axis = dim - 1;
  return Sampling{*scale[2 * axis], *scale[2 * axis + 1], *offset[axis]};
}

/// The result of such an op is multiplied by the numerators.
static bool isIntegerBilinear(ResizeOp op) {
  return op.getMode() == ResizeMode::BILINEAR &&
         !op.getType().getElementType().isFloat();
}

/// Returns whether the pass can compute with `sampling` in dimension `dim`. For
/// floats it divides by the numerator in the type of the data.
static bool isInRange(ResizeOp op, int64_t dim, Sampling sampling) {
  if (!sampling.fitsIn32Bits(op.getType().getDimSize(dim)))
    return false;
  auto type = dyn_cast<FloatType>(op.getType().getElementType());
  if (!type)
    return true;
  APFloat numerator(type.getFloatSemantics());
  return !(numerator.convertFromAPInt(APInt(64, sampling.numerator),
                                      /*IsSigned=*/true,
                                      APFloat::rmNearestTiesToEven) &
           APFloat::opOverflow);
}

static void reduceScale(ResizeOp op, RewriterBase &rewriter) {
  SmallVector<int64_t> scale, offset, border;
  getConstShapeValues(op.getScale().getDefiningOp(), scale);
  getConstShapeValues(op.getOffset().getDefiningOp(), offset);
  getConstShapeValues(op.getBorder().getDefiningOp(), border);
  for (auto [axis, dim] : llvm::enumerate(spatialDims)) {
    std::optional<Sampling> sampling = getSampling(op, dim);
    if (!sampling)
      continue;
    // The verifier's size formula divides exactly, so the border has the
    // factor.
    Sampling reduced = sampling->reduce();
    border[axis] /= sampling->numerator / reduced.numerator;
    scale[2 * axis] = reduced.numerator;
    scale[2 * axis + 1] = reduced.denominator;
    offset[axis] = reduced.offset;
  }
  RepairBuilder builder(op, rewriter);
  SmallVector<Value, 4> operands = {op.getInput()};
  for (ArrayRef<int64_t> values :
       {ArrayRef(scale), ArrayRef(offset), ArrayRef(border)})
    operands.push_back(getTosaConstShape(builder, values));
  rewriter.modifyOpInPlace(op, [&] { op->setOperands(operands); });
}

static LogicalResult checkCoordinateRange(ResizeOp op, Checker &checker) {
  for (int64_t dim : spatialDims) {
    std::optional<Sampling> sampling = getSampling(op, dim);
    if (!sampling || isInRange(op, dim, *sampling))
      continue;
    Finding &finding =
        sampling->fitsIn32Bits(op.getType().getDimSize(dim))
            ? rejectUnsupported(
                  checker, "the scale's numerator {0} does not fit in '{1}'",
                  sampling->numerator, op.getType().getElementType())
            : rejectUnsupported(
                  checker,
                  "the coordinates of dimension {0} do not fit in 32 bits",
                  dim);
    if (!isIntegerBilinear(op) && getLiteralShape(op.getBorder()).isLiteral() &&
        isInRange(op, dim, sampling->reduce()))
      finding.repair("reduced the scale to its lowest terms", reduceScale);
    return finding;
  }
  return success();
}

/// Both neighbours of a sample before the edge are the first pixel, so it has
/// the value of the sample at 0.
static void lowerWithClampedCoordinates(ResizeOp op, RewriterBase &rewriter) {
  lowerWithStock(op, rewriter, [&](Operation *built) {
    auto division = dyn_cast<arith::DivSIOp>(built);
    if (!division)
      return;
    RepairBuilder builder(built, rewriter);
    Value coordinate = division.getLhs();
    Value clamped = builder.make<arith::MaxSIOp>(
        coordinate, builder.makeZero(coordinate.getType()));
    rewriter.replaceAllUsesExcept(coordinate, clamped, clamped.getDefiningOp());
  });
}

static LogicalResult checkCoordinateSign(ResizeOp op, Checker &checker) {
  for (int64_t dim : spatialDims) {
    std::optional<Sampling> sampling = getSampling(op, dim);
    if (sampling && sampling->offset < 0 && sampling->numerator > 1 &&
        isIntegerBilinear(op) && getLiteralShape(op.getBorder()).isLiteral())
      return rejectUnsupported(checker,
                               "offset[{0}] is {1}, and the integer samples "
                               "before the edge would be extrapolated",
                               dim - 1, sampling->offset)
          .repair("clamped the coordinates to the edge",
                  lowerWithClampedCoordinates);
  }
  return success();
}

void harden::addResizeRules(PassRules &pass) {
  pass.stops(rankedRule).on<ResizeOp>(ranked({theInput, theResult}));
  pass.explains(staticShapeRule).on<ResizeOp>(checkSampledSizes);
  pass.stops(staticShapeRule).on<ResizeOp>(checkBroadcastSizes);
  pass.stops(resultTypeRule).on<ResizeOp>(checkResult);
  pass.stops(coordinateRule).on<ResizeOp>(checkCoordinateRange);
  pass.stops(elementTypeRule).on<ResizeOp>(checkElementTypes);
  pass.stops(coordinateRule).on<ResizeOp>(checkCoordinateSign);
}
