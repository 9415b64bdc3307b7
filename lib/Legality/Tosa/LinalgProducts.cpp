//===- LinalgProducts.cpp - Convolutions and matmul to Linalg -------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each of these ops takes two factors first, and their zero points last.
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Dialect/Tosa/Tensors.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;
using namespace mlir::tosa;

//===----------------------------------------------------------------------===//
// Repairs
//===----------------------------------------------------------------------===//

/// Returns the type that `op` can be made to accumulate in, or null if its data
/// is wider than the type that it asks for.
static Type getAccumulator(Operation *op) {
  ValueRange data = op->getOperands().drop_back(2);
  if (!areComputable(data) || !areComputable(op->getResults()))
    return {};
  Type type = isa<MatMulOp>(op)
                  ? getScalarType(op->getResult(0))
                  : op->getAttrOfType<TypeAttr>("acc_type").getValue();
  auto fits = [&](Value tensor) {
    return extendsTo(getScalarType(tensor), type);
  };
  if (type.isFloat() && type.getIntOrFloatBitWidth() < 32 &&
      !llvm::all_of(data, fits))
    type = Float32Type::get(op->getContext());
  return llvm::all_of(data, fits) &&
                 type.isFloat() == getScalarType(op->getResult(0)).isFloat()
             ? type
             : Type();
}

/// Rebuilds `op` with a bias and a result of the accumulator's type. Factors
/// that a named op cannot take are converted to that type too, and have their
/// zero points subtracted.
static void accumulatePlainly(Operation *op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  Type accumulator = getAccumulator(op);
  SmallVector<Value> operands(op->getOperands());
  auto factors = MutableArrayRef(operands).take_front(2);
  auto zeroPoints = MutableArrayRef(operands).take_back(2);
  bool convertsFactors = accumulator.isFloat() ||
                         llvm::any_of(factors, isUnsignedData) ||
                         !llvm::all_of(zeroPoints, getConstantElements);
  for (auto [factor, zeroPoint] : llvm::zip_equal(factors, zeroPoints)) {
    if (!convertsFactors) {
      factor = builder.toStorage(factor);
      continue;
    }
    factor = builder.subtractZeroPoint(factor, zeroPoint, accumulator);
    zeroPoint = builder.makeZero(RankedTensorType::get({1}, accumulator));
  }
  if (!isa<MatMulOp>(op))
    operands[2] = builder.convertElements(operands[2], accumulator);

  Value result = builder.cloneWith(operands, accumulator);
  if (!isa<MatMulOp>(op))
    result.getDefiningOp()->setAttr("acc_type", TypeAttr::get(accumulator));
  builder.replaceByConverted(result);
}

static void offerAccumulator(Operation *op, Finding &finding) {
  if (Type type = getAccumulator(op))
    finding.repair(llvm::formatv("converted its data to '{0}'", type),
                   accumulatePlainly);
}

static LogicalResult withRepair(Operation *op, Finding &finding) {
  offerAccumulator(op, finding);
  return finding;
}

static void offerZeroPoints(Operation *op, Finding &finding) {
  if (!offerZeroZeroPoints(op, finding) && getAccumulator(op))
    finding.repair("subtracted the zero points first", accumulatePlainly);
}

//===----------------------------------------------------------------------===//
// Checks
//===----------------------------------------------------------------------===//

/// A named op casts its factors to the type that it accumulates in, but leaves
/// a float of the same width as it is.
static LogicalResult checkFactors(Operation *op, Type accumulator,
                                  Checker &checker) {
  for (Value factor : op->getOperands().take_front(2)) {
    Type type = getElementTypeOrSelf(factor);
    if (type != accumulator && type.isFloat() && accumulator.isFloat() &&
        type.getIntOrFloatBitWidth() == accumulator.getIntOrFloatBitWidth())
      return withRepair(
          op, rejectUnsupported(
                  checker,
                  "'{0}' cannot be accumulated in '{1}', which has the same "
                  "width",
                  type, accumulator));
  }
  return success();
}

/// Returns whether one of the two constant zero points that end the operands of
/// `op` is not zero. The pass then builds a quantized op.
static bool hasZeroPoint(Operation *op) {
  return llvm::any_of(op->getOperands().take_back(2), [](Value zeroPoint) {
    return findInteger(zeroPoint,
                       [](const APInt &value) { return !value.isZero(); })
        .has_value();
  });
}

/// The bias is extended to the accumulator. Only without a zero point is that
/// cast to the result's type.
template <typename OpT>
static LogicalResult checkAccumulator(OpT op, Checker &checker) {
  Type bias = getElementTypeOrSelf(op.getBias());
  Type result = op.getType().getElementType();
  if (!extendsTo(bias, op.getAccType())) {
    Finding &finding = rejectUnsupported(
        checker, "the bias of '{0}' cannot be extended to acc_type '{1}'", bias,
        op.getAccType());
    if (!getAccumulator(op))
      offerWideAccumulator(op, finding);
    return withRepair(op, finding);
  }
  if (result != op.getAccType() && hasZeroPoint(op))
    return withRepair(
        op, rejectUnsupported(
                checker,
                "the result has element type '{0}', expected acc_type '{1}' "
                "with a zero point that is not 0",
                result, op.getAccType()));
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
    return withRepair(
        op, rejectUnsupported(
                checker,
                "the bias has element type '{0}', expected the result's '{1}'",
                bias, result));
  if (!bias.isSignlessIntOrFloat())
    return withRepair(
        op, rejectUnsupported(checker,
                              "the bias has element type '{0}', expected {1}",
                              bias, signlessOrFloats.description));
  return checkFactors(op, op.getAccType(), checker);
}

/// Returns the number of output channels, as the static weight of `op` has it.
static CheckedSize countChannels(Operation *op) {
  ArrayRef<int64_t> weight = getSizes(op->getOperand(1));
  return isa<DepthwiseConv2DOp>(op) ? CheckedSize(weight[2]) * weight[3]
                                    : CheckedSize(weight.front());
}

static void takeChannelsFromWeight(Operation *op, RewriterBase &rewriter) {
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  SmallVector<int64_t> shape(type.getShape());
  shape.back() = countChannels(op).get();
  retypeResult(op->getResult(0), type.clone(shape), rewriter);
}

/// A dynamic number of output channels is taken from the input.
static LogicalResult checkOutputChannels(Operation *op, Checker &checker) {
  auto result = cast<RankedTensorType>(op->getResult(0).getType());
  ArrayRef<int64_t> weight = getSizes(op->getOperand(1));
  if (ShapedType::isStatic(result.getShape().back()) ||
      (!isa<DepthwiseConv2DOp>(op) && weight.front() == weight.back()))
    return success();
  Finding &finding =
      rejectUnsupported(checker,
                        "the output channels are dynamic in '{0}', and would "
                        "be taken from the input instead of the weight",
                        result);
  if (!countChannels(op).overflows())
    finding.repair("took them from the weight, and cast the result",
                   takeChannelsFromWeight);
  return finding;
}

static LogicalResult checkQuantizedResult(Operation *op, Checker &checker) {
  return hasZeroPoint(op) ? checkPlainResult(op, checker) : success();
}

static LogicalResult checkProductType(MatMulOp op, Checker &checker) {
  Type result = op.getType().getElementType();
  // Linalg has no subtraction of booleans.
  if (result.isInteger(1) && hasZeroPoint(op))
    return rejectUnsupported(
        checker, "the result has element type 'i1', and a zero point is not 0");
  return checkFactors(op, result, checker);
}

static void addConvolutionRules(PassRules &pass) {
  constexpr auto dense = opNames<Conv2DOp, Conv3DOp>();
  constexpr auto all = opNames<Conv2DOp, Conv3DOp, DepthwiseConv2DOp>();
  constexpr Slot weight = operand(1, "the weight");
  constexpr Slot bias = operand(2, "the bias");
  constexpr Slot zeroPoints[] = {operand(3, "input_zp"),
                                 operand(4, "weight_zp")};

  // The pattern asks for the rank before it looks at the weight.
  if (hasAssertions())
    pass.stops(rankedRule).on<DepthwiseConv2DOp>(ranked(theResult));
  pass.explains(constantOperandRule)
      .onOps(dense, constantOperand(zeroPoints, offerZeroPoints));
  pass.explains(staticShapeRule).onOps(all, staticShape({weight, bias}));
  pass.explains(elementTypeRule)
      .onOps(dense, elementType(theInput, notUnsigned, offerAccumulator));
  pass.stops(rankedRule).onOps(all, ranked({theInput, theResult}));
  pass.explains(constantOperandRule)
      .on<DepthwiseConv2DOp>(constantOperand(zeroPoints, offerZeroPoints));
  pass.stops(elementTypeRule)
      .onOps(all, elementType({theInput, weight}, signlessOrFloats,
                              offerAccumulator));
  pass.stops(paddedSizeRule).onOps(all, checkPaddedSize);
  pass.stops(staticShapeRule).onOps(all, checkOutputChannels);
  pass.stops(resultTypeRule).onOps(dense, checkQuantizedResult);
  pass.stops(resultTypeRule).on<DepthwiseConv2DOp>(checkPlainResult);
  pass.stops(elementTypeRule)
      .on<Conv2DOp>(checkAccumulator<Conv2DOp>)
      .on<Conv3DOp>(checkAccumulator<Conv3DOp>)
      .on<DepthwiseConv2DOp>(checkDepthwiseBias);
}

void harden::addProductRules(PassRules &pass) {
  addConvolutionRules(pass);

  constexpr Slot factors[] = {operand(0, "a"), operand(1, "b")};
  pass.stops(rankedRule).on<MatMulOp>(ranked(theResult));
  pass.stops(elementTypeRule)
      .on<MatMulOp>(elementType(theResult, integersOrFloats, offerAccumulator));
  pass.explains(constantOperandRule)
      .on<MatMulOp>(constantOperand({operand(2, "a_zp"), operand(3, "b_zp")},
                                    offerZeroPoints));
  pass.stops(rankedRule).on<MatMulOp>(ranked(factors));
  pass.stops(elementTypeRule)
      .on<MatMulOp>(elementType({factors[0], factors[1], theResult},
                                signlessOrFloats, offerAccumulator))
      .on<MatMulOp>(checkProductType);
  pass.stops(resultTypeRule).on<MatMulOp>(checkPlainResult);
}
