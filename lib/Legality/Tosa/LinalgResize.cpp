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
#include "Support/CheckedSize.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr Rule coordinateRule =
    Rule::precondition("lower-tosa-resize-coordinate")
        .summary("The sampling coordinates of a `resize` fit in 32 bits, and "
                 "those of an integer bilinear one are not negative.")
        .source("`tosa-to-linalg` computes `index * scale_d + offset` in i32. "
                "For integer data it divides that rounding toward zero, where "
                "the specification rounds down, so it extrapolates past the "
                "edge of the image instead of repeating it.")
        .remedy("reduce the scale to its lowest terms")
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
  return rejectUnsupported(checker, "mode {0} cannot take '{1}' to '{2}'",
                           stringifyResizeMode(op.getMode()), from, to)
      .remedy("keep a float or signless type, or widen a signless integer "
              "to i32 in BILINEAR mode");
}

static LogicalResult checkCoordinates(ResizeOp op, Checker &checker) {
  ShapeValues scale = getLiteralShape(op.getScale());
  ShapeValues offset = getLiteralShape(op.getOffset());
  if (!scale.isLiteral() || !offset.isLiteral())
    return success();
  for (auto [axis, dim] : llvm::enumerate(spatialDims)) {
    if (op.getInput().getType().getDimSize(dim) == 1)
      continue;
    int64_t numerator = *scale[2 * axis], first = *offset[axis];
    CheckedSize last =
        (CheckedSize(op.getType().getDimSize(dim)) - 1) * *scale[2 * axis + 1] +
        first;
    if (!llvm::isInt<32>(numerator) || !llvm::isInt<32>(first) ||
        !llvm::isInt<32>(last.get()))
      return rejectUnsupported(
          checker, "the coordinates of dimension {0} do not fit in 32 bits",
          dim);
    if (first < 0 && numerator > 1 && op.getMode() == ResizeMode::BILINEAR &&
        op.getType().getElementType().isInteger())
      return rejectUnsupported(
                 checker,
                 "offset[{0}] is {1}, and the integer samples before the "
                 "edge would be extrapolated",
                 axis, first)
          .remedy("resize in a float type, or repeat the first row and "
                  "column of the input and add scale_n to the offset");
  }
  return success();
}

void harden::addResizeRules(PassRules &pass) {
  pass.stops(rankedRule).on<ResizeOp>(ranked({theInput, theResult}));
  pass.explains(staticShapeRule).on<ResizeOp>(checkSampledSizes);
  pass.stops(staticShapeRule).on<ResizeOp>(checkBroadcastSizes);
  pass.stops(resultTypeRule).on<ResizeOp>(checkResult);
  pass.stops(elementTypeRule).on<ResizeOp>(checkElementTypes);
  pass.stops(coordinateRule).on<ResizeOp>(checkCoordinates);
}
