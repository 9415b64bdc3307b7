//===- TosaToLinalgNamed.cpp - Convolutions and pools ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The preconditions of `tosa-to-linalg-named`.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/Forecast.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/CheckedSize.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr Rule allNaNRule =
    Rule::precondition("lower-tosa-all-nan-window")
        .summary("A `max_pool2d` that ignores NaN has no window of nothing "
                 "else.")
        .source("The specification gives NaN for such a window. "
                "`tosa-to-linalg-named` gives the lowest finite value.")
        .remedy("use nan_mode PROPAGATE if a whole window can be NaN")
        .optIn();

constexpr Rule paddedSizeRule =
    Rule::precondition("lower-tosa-padded-size")
        .summary(
            "The sizes of a convolution's or a pool's input fit in 64 bits "
            "with its padding.")
        .source("`tosa-to-linalg-named` pads the input as a tensor of its own, "
                "and lets the sum wrap.")
        .remedy("make the input or the padding smaller");

/// Returns whether `arith` can extend `from` to `to`, or need not.
static bool extendsTo(Type from, Type to) {
  if (from == to)
    return true;
  return from.isSignlessIntOrFloat() && to.isSignlessIntOrFloat() &&
         from.isFloat() == to.isFloat() &&
         from.getIntOrFloatBitWidth() < to.getIntOrFloatBitWidth();
}

/// A named op casts its factors to the type that it accumulates in, but leaves
/// a float of the same width as it is.
static LogicalResult checkFactors(Operation *op, Type accumulator,
                                  Checker &checker) {
  for (Value factor : op->getOperands().take_front(2)) {
    Type type = getElementTypeOrSelf(factor);
    if (type != accumulator && type.isFloat() && accumulator.isFloat() &&
        type.getIntOrFloatBitWidth() == accumulator.getIntOrFloatBitWidth())
      return rejectUnsupported(
          checker,
          "'{0}' cannot be accumulated in '{1}', which has the same "
          "width",
          type, accumulator);
  }
  return success();
}

/// Returns whether one of the two constant zero points that end the operands of
/// `op` is not zero. The pass then builds a quantized op.
static bool hasZeroPoint(Operation *op) {
  return llvm::any_of(op->getOperands().take_back(2), [](Value zeroPoint) {
    SplatElementsAttr splat = getSplat(zeroPoint);
    return splat && splat.getElementType().isInteger() &&
           !splat.getSplatValue<APInt>().isZero();
  });
}

static LogicalResult checkPaddedSize(Operation *op, Checker &checker) {
  ArrayRef<int64_t> pad = op->getAttrOfType<DenseI64ArrayAttr>("pad");
  auto input = cast<RankedTensorType>(op->getOperand(0).getType());
  for (int64_t dim = 1; dim + 1 < input.getRank(); ++dim)
    if ((CheckedSize(input.getDimSize(dim)) + pad[2 * dim - 2] +
         pad[2 * dim - 1])
            .overflows())
      return rejectUnsupported(
          checker,
          "dimension {0} of the input, of size {1}, overflows 64 bits "
          "when it is padded",
          dim, input.getDimSize(dim));
  return success();
}

//===----------------------------------------------------------------------===//
// Convolutions
//===----------------------------------------------------------------------===//

/// The bias is extended to the accumulator. Only without a zero point is that
/// cast to the result's type.
template <typename OpT>
static LogicalResult checkAccumulator(OpT op, Checker &checker) {
  Type bias = getElementTypeOrSelf(op.getBias());
  Type result = op.getType().getElementType();
  if (!extendsTo(bias, op.getAccType()))
    return rejectUnsupported(
        checker, "the bias of '{0}' cannot be extended to acc_type '{1}'", bias,
        op.getAccType());
  if (result != op.getAccType() && hasZeroPoint(op))
    return rejectUnsupported(
        checker,
        "the result has element type '{0}', expected acc_type '{1}' "
        "with a zero point that is not 0",
        result, op.getAccType());
  return checkFactors(op, op.getAccType(), checker);
}

/// Without a zero point, the bias is added as it is to the cast accumulator.
static LogicalResult checkDepthwiseBias(DepthwiseConv2DOp op,
                                        Checker &checker) {
  if (hasZeroPoint(op))
    return checkAccumulator(op, checker);
  Type bias = getElementTypeOrSelf(op.getBias());
  Type result = op.getType().getElementType();
  if (bias != result)
    return rejectUnsupported(
        checker, "the bias has element type '{0}', expected the result's '{1}'",
        bias, result);
  if (failed(checkElementType(op.getBias(), "the bias", signlessOrFloats,
                              checker)))
    return failure();
  return checkFactors(op, op.getAccType(), checker);
}

/// A dynamic number of output channels is taken from the input.
static LogicalResult checkOutputChannels(Operation *op, Checker &checker) {
  auto result = cast<RankedTensorType>(op->getResult(0).getType());
  auto weight = cast<RankedTensorType>(op->getOperand(1).getType()).getShape();
  bool isDepthwise = isa<DepthwiseConv2DOp>(op);
  if (ShapedType::isStatic(result.getShape().back()) ||
      (!isDepthwise && weight.front() == weight.back()))
    return success();
  return rejectUnsupported(
             checker,
             "the output channels are dynamic in '{0}', and would be taken "
             "from the input instead of the weight",
             result)
      .remedy("run tosa-infer-shapes first");
}

static LogicalResult checkQuantizedResult(Operation *op, Checker &checker) {
  return hasZeroPoint(op) ? checkPlainResult(op, checker) : success();
}

static void addConvolutionRules(PassRules &pass) {
  constexpr auto dense = opNames<Conv2DOp, Conv3DOp>();
  constexpr auto all = opNames<Conv2DOp, Conv3DOp, DepthwiseConv2DOp>();
  constexpr Slot weight = operand(1, "the weight");
  constexpr Slot bias = operand(2, "the bias");
  constexpr Slot zeroPoints[] = {operand(3, "input_zp"),
                                 operand(4, "weight_zp")};

  pass.explains(constantOperandRule).onOps(dense, constantOperand(zeroPoints));
  pass.explains(staticShapeRule).onOps(all, staticShape({weight, bias}));
  pass.explains(elementTypeRule)
      .onOps(dense, elementType(theInput, notUnsigned));
  pass.stops(rankedRule).onOps(all, ranked({theInput, theResult}));
  pass.explains(constantOperandRule)
      .on<DepthwiseConv2DOp>(constantOperand(zeroPoints));
  pass.stops(elementTypeRule)
      .onOps(all, elementType({theInput, weight}, signlessOrFloats));
  pass.stops(elementTypeRule).on<Conv2DOp>(checkAccumulator<Conv2DOp>);
  pass.stops(elementTypeRule).on<Conv3DOp>(checkAccumulator<Conv3DOp>);
  pass.stops(elementTypeRule).on<DepthwiseConv2DOp>(checkDepthwiseBias);
  pass.stops(paddedSizeRule).onOps(all, checkPaddedSize);
  pass.stops(staticShapeRule).onOps(all, checkOutputChannels);
  pass.stops(resultTypeRule).onOps(dense, checkQuantizedResult);
  pass.stops(resultTypeRule).on<DepthwiseConv2DOp>(checkPlainResult);
}

//===----------------------------------------------------------------------===//
// Matrices
//===----------------------------------------------------------------------===//

static LogicalResult checkProductType(MatMulOp op, Checker &checker) {
  Type result = op.getType().getElementType();
  // Linalg has no subtraction of booleans.
  if (result.isInteger(1) && hasZeroPoint(op))
    return rejectUnsupported(
        checker, "the result has element type 'i1', and a zero point is not 0");
  return checkFactors(op, result, checker);
}

static LogicalResult checkTransposedType(TransposeOp op, Checker &checker) {
  // The pattern of `matmul` takes whatever has replaced its operands.
  if (llvm::all_of(op->getUsers(), [](Operation *user) {
        auto matmul = dyn_cast<MatMulOp>(user);
        return matmul && matmul.getType().hasStaticShape();
      }))
    return success();
  ArrayRef<int64_t> input = op.getInput1().getType().getShape();
  SmallVector<int64_t> shape;
  for (int32_t dim : op.getPerms()) {
    if (static_cast<size_t>(dim) >= input.size())
      return success();
    shape.push_back(input[dim]);
  }
  return checkResultShape(op.getOutput(), shape, checker);
}

static void addMatrixRules(PassRules &pass) {
  constexpr Slot factors[] = {operand(0, "a"), operand(1, "b")};
  pass.stops(rankedRule).on<MatMulOp>(ranked(theResult));
  pass.stops(elementTypeRule)
      .on<MatMulOp>(elementType(theResult, integersOrFloats));
  pass.explains(constantOperandRule)
      .on<MatMulOp>(constantOperand({operand(2, "a_zp"), operand(3, "b_zp")}));
  pass.stops(rankedRule).on<MatMulOp>(ranked(factors));
  pass.stops(elementTypeRule)
      .on<MatMulOp>(
          elementType({factors[0], factors[1], theResult}, signlessOrFloats));
  pass.stops(elementTypeRule).on<MatMulOp>(checkProductType);
  pass.stops(resultTypeRule).on<MatMulOp>(checkPlainResult);

  pass.stops(rankedRule).on<TransposeOp>(ranked(theInput));
  pass.explains(resultTypeRule).on<TransposeOp>(checkTransposedType);
}

//===----------------------------------------------------------------------===//
// Pools
//===----------------------------------------------------------------------===//

/// The average is computed in acc_type, or in i32, and can only be truncated.
static LogicalResult checkAverageType(AvgPool2dOp op, Checker &checker) {
  Type result = op.getType().getElementType();
  if (op.getAccType().isInteger() && !op.getAccType().isInteger(32))
    return rejectUnsupported(
        checker, "acc_type is '{0}', expected i32 or a float", op.getAccType());
  if (extendsTo(result, op.getAccType()))
    return success();
  return rejectUnsupported(
      checker, "acc_type '{0}' cannot be truncated to the result's '{1}'",
      op.getAccType(), result);
}

static LogicalResult checkAverageBatch(AvgPool2dOp op, Checker &checker) {
  SmallVector<int64_t, 4> shape(op.getType().getShape());
  if (op.getInput().getType().isDynamicDim(0))
    shape.front() = ShapedType::kDynamic;
  return checkResultShape(op.getOutput(), shape, checker);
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
      checker, "a window of nothing but NaN gives the lowest finite value");
}

static void addPoolRules(PassRules &pass) {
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
      .on<AvgPool2dOp>(
          constantOperand({operand(1, "input_zp"), operand(2, "output_zp")}));
  pass.explains(elementTypeRule)
      .on<AvgPool2dOp>(elementType(theInput, integersOrFloats));
  pass.stops(elementTypeRule)
      .on<AvgPool2dOp>(elementType(theInput, notUnsigned));
  pass.stops(elementTypeRule).on<AvgPool2dOp>(checkAverageType);
  pass.stops(resultTypeRule).on<AvgPool2dOp>(checkAverageBatch);

  pass.stops(elementTypeRule).on<MaxPool2dOp>(checkUnsignedMaximum);
  pass.explains(elementTypeRule)
      .on<MaxPool2dOp>(elementType(theInput, withLowestValue));
  pass.stops(elementTypeRule)
      .on<MaxPool2dOp>(elementType(theInput, notUnsignedBit));
  pass.stops(elementTypeRule).on<MaxPool2dOp>(resultElementType(theInput));
  pass.stops(resultTypeRule).on<MaxPool2dOp>(checkPlainResult);
  pass.stops(allNaNRule).on<MaxPool2dOp>(checkIgnoredNaN);
  pass.stops(infinityRule).on<MaxPool2dOp>(checkFinite);
  pass.stops(paddedSizeRule).on<AvgPool2dOp, MaxPool2dOp>(checkPaddedSize);
}

void harden::populateTosaToLinalgNamedRules(RuleRegistry &rules) {
  PassRules pass(rules, "tosa-to-linalg-named", isFoldedAway);
  addConvolutionRules(pass);
  addMatrixRules(pass);
  addPoolRules(pass);
}
