//===- LinalgPools.cpp - Pools to Linalg ----------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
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

constexpr Rule allNaNRule =
    Rule::precondition("lower-tosa-all-nan-window")
        .summary("A `max_pool2d` that ignores NaN gives NaN for a window of "
                 "nothing else.")
        .source("So says the specification. `tosa-to-linalg-named` gives the "
                "lowest finite value.")
        .remedy("turn the rule off if no window is ever all NaN")
        .repair("The op is lowered by stock's pattern, with NaN as the start "
                "value and the padding, and with `arith.maxnumf`.");

//===----------------------------------------------------------------------===//
// avg_pool2d
//===----------------------------------------------------------------------===//

/// Averages in i32 with zero points of 0, and applies the real ones around
/// that.
static void averageIn32Bits(AvgPool2dOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  Type i32 = builder.getI32Type();
  Value input = builder.subtractZeroPoint(op.getInput(), op.getInputZp(), i32);
  Value zero = builder.makeZero(RankedTensorType::get({1}, i32));
  Value average = builder.cloneWith({input, zero, zero}, i32);

  bool isUnsigned = isUnsignedData(op.getOutput());
  Value offset = builder.convert(builder.getFirstElement(op.getOutputZp()), i32,
                                 isUnsigned);
  builder.replaceByMap(average, [&](ArrayRef<Value> x) {
    return builder.saturate(builder.make<arith::AddIOp>(x[0], offset),
                            getScalarType(op.getOutput()), isUnsigned);
  });
}

static void offerAverage(Operation *op, Finding &finding) {
  auto isNarrowInteger = [](Value tensor) {
    Type type = getScalarType(tensor);
    return type && type.isInteger() && type.getIntOrFloatBitWidth() < 32;
  };
  if (isNarrowInteger(op->getOperand(0)) && isNarrowInteger(op->getResult(0)) &&
      cast<AvgPool2dOp>(op).getAccType().isInteger(32))
    finding.repair("averaged in i32, with the zero points applied around it",
                   averageIn32Bits);
}

/// Stock lowers the op with zero points of 1, in whose place come the real
/// ones. It computes `apply_scale(sum - count * input_zp) + output_zp` in i32,
/// and all else with indices or other widths.
static void lowerWithScalarZeroPoints(AvgPool2dOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  Type i32 = builder.getI32Type();
  Value inputZp =
      builder.convert(builder.getFirstElement(op.getInputZp()), i32);
  Value outputZp =
      builder.convert(builder.getFirstElement(op.getOutputZp()), i32);
  auto one = arith::ConstantOp::create(
      builder,
      builder.getOneAttr(RankedTensorType::get({1}, builder.getI8Type())));
  rewriter.modifyOpInPlace(op,
                           [&] { op->setOperands({op.getInput(), one, one}); });

  lowerWithStock(op, rewriter, [&](Operation *built) {
    if (!isa<arith::AddIOp, arith::MulIOp>(built) ||
        built->getResult(0).getType() != i32)
      return;
    rewriter.replaceOp(built->getOperand(1).getDefiningOp(),
                       isa<arith::MulIOp>(built) ? inputZp : outputZp);
  });
  rewriter.eraseOp(one);
}

/// Returns whether stock lowers `op` correctly once its zero points are
/// constant.
static bool isPlainI8(AvgPool2dOp op) {
  TensorType input = op.getInput().getType();
  SmallVector<int64_t, 4> shape(op.getType().getShape());
  shape.front() = input.getDimSize(0);
  return input.getElementType().isSignlessInteger(8) &&
         op.getAccType().isInteger(32) &&
         op.getType() == RankedTensorType::get(shape, input.getElementType()) &&
         !findOverflowingDim(op);
}

static void offerZeroPoints(Operation *op, Finding &finding) {
  if (offerZeroZeroPoints(op, finding))
    return;
  if (isPlainI8(cast<AvgPool2dOp>(op)))
    finding.repair("lowered it with the zero points as scalars",
                   lowerWithScalarZeroPoints);
  else
    offerAverage(op, finding);
}

/// The average is computed in acc_type, or in i32, and can only be truncated.
static LogicalResult checkAverageType(AvgPool2dOp op, Checker &checker) {
  Type result = op.getType().getElementType();
  if (op.getAccType().isInteger() && !op.getAccType().isInteger(32))
    return rejectUnsupported(
        checker, "acc_type is '{0}', expected i32 or a float", op.getAccType());
  if (extendsTo(result, op.getAccType()))
    return success();
  Finding &finding = rejectUnsupported(
      checker, "acc_type '{0}' cannot be truncated to the result's '{1}'",
      op.getAccType(), result);
  if (result.isFloat())
    offerWideAccumulator(op, finding);
  return finding;
}

static LogicalResult checkAverageBatch(AvgPool2dOp op, Checker &checker) {
  SmallVector<int64_t, 4> shape(op.getType().getShape());
  if (op.getInput().getType().isDynamicDim(0))
    shape.front() = ShapedType::kDynamic;
  return checkResultShape(op.getOutput(), shape, checker);
}

//===----------------------------------------------------------------------===//
// max_pool2d
//===----------------------------------------------------------------------===//

static void poolInF32(MaxPool2dOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  Type f32 = builder.getF32Type();
  builder.replaceByConverted(
      builder.cloneWith(builder.convertElements(op.getInput(), f32), f32));
}

static void offerMaximum(Operation *op, Finding &finding) {
  Type type = getElementTypeOrSelf(op->getOperand(0));
  if (type.isFloat() && type.getIntOrFloatBitWidth() < 32)
    finding.repair("pooled in f32, which holds every value", poolInF32);
  else
    offerSignlessData(op, finding);
}

/// For an unsigned result, the pattern starts from a zero of the input's width.
static LogicalResult checkUnsignedMaximum(MaxPool2dOp op, Checker &checker) {
  if (!op.getType().getElementType().isUnsignedInteger())
    return success();
  return checkElementType(op.getInput(), theInput.name, integers, checker);
}

static LogicalResult checkIgnoredNaN(MaxPool2dOp op, Checker &checker) {
  if (op.getNanMode() != NanPropagationMode::IGNORE ||
      !op.getType().getElementType().isFloat())
    return success();
  return rejectUnsupported(
             checker,
             "a window of nothing but NaN gives the lowest finite value")
      .repair("started from NaN", lowerFromNaN);
}

void harden::addPoolRules(PassRules &pass) {
  constexpr TypeClass withLowestValue = {
      [](Type type) {
        return isa<IntegerType, BFloat16Type, Float16Type, Float32Type>(type);
      },
      "an integer, bf16, f16 or f32"};
  constexpr TypeClass notUnsignedBit = {
      [](Type type) { return !type.isUnsignedInteger(1); }, "i1"};

  pass.stops(rankedRule)
      .on<AvgPool2dOp, MaxPool2dOp>(ranked({theInput, theResult}));

  pass.explains(staticShapeRule)
      .on<AvgPool2dOp>(staticShape({theInput, theResult}, 1));
  pass.explains(constantOperandRule)
      .on<AvgPool2dOp>(constantOperand(
          {operand(1, "input_zp"), operand(2, "output_zp")}, offerZeroPoints));
  pass.explains(elementTypeRule)
      .on<AvgPool2dOp>(elementType(theInput, integersOrFloats, offerAverage));
  pass.stops(elementTypeRule)
      .on<AvgPool2dOp>(elementType(theInput, notUnsigned, offerAverage));

  pass.stops(resultTypeRule).on<AvgPool2dOp>(checkAverageBatch);

  pass.stops(elementTypeRule).on<MaxPool2dOp>(checkUnsignedMaximum);
  pass.explains(elementTypeRule)
      .on<MaxPool2dOp>(elementType(theInput, withLowestValue, offerMaximum));
  pass.stops(elementTypeRule)
      .on<MaxPool2dOp>(elementType(theInput, notUnsignedBit));
  pass.stops(elementTypeRule).on<MaxPool2dOp>(resultElementType(theInput));
  pass.stops(resultTypeRule).on<MaxPool2dOp>(checkPlainResult);

  pass.stops(paddedSizeRule).on<AvgPool2dOp, MaxPool2dOp>(checkPaddedSize);
  pass.stops(elementTypeRule).on<AvgPool2dOp>(checkAverageType);
  pass.stops(allNaNRule).on<MaxPool2dOp>(checkIgnoredNaN);
  pass.stops(infinityRule).on<MaxPool2dOp>(checkStartValue);
}
