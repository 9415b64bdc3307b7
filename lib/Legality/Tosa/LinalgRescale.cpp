//===- LinalgRescale.cpp - tosa.rescale to Linalg -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

static bool isDenseConstant(Value value) {
  DenseElementsAttr constant;
  return matchPattern(value, m_Constant(&constant));
}

static LogicalResult checkRoundingMode(RescaleOp op, Checker &checker) {
  if (op.getRoundingMode() == RoundingMode::INEXACT_ROUND)
    return rejectUnsupported(checker, "rounding_mode is INEXACT_ROUND");
  if (op.getRoundingMode() == RoundingMode::DOUBLE_ROUND && !op.getScale32())
    return rejectUnsupported(
        checker, "rounding_mode is DOUBLE_ROUND, but scale32 is false");
  return success();
}

static LogicalResult checkScalePair(RescaleOp op, Checker &checker) {
  if (isDenseConstant(op.getMultiplier()) != isDenseConstant(op.getShift()) &&
      matchPattern(op.getMultiplier(), m_Constant()) &&
      matchPattern(op.getShift(), m_Constant()))
    return rejectUnsupported(
               checker,
               "only one of the multiplier and the shift is stored as dense")
        .remedy("write both constants as dense<...>");
  return checkPair(op.getMultiplier(), "the multiplier", op.getShift(),
                   "the shift", isDenseConstant, checker);
}

/// A parameter that is not known to have one element is indexed by channel.
static LogicalResult checkScaleSizes(RescaleOp op, Checker &checker) {
  ArrayRef<int64_t> shape = op.getInput().getType().getShape();
  if (!shape.empty() && (op.getPerChannel() || shape.back() == 1))
    return success();
  for (Value parameter : op->getOperands().slice(1, 2))
    if (cast<ShapedType>(parameter.getType()).isDynamicDim(0))
      return rejectUnsupported(
                 checker,
                 "a parameter of type '{0}' would be indexed by channel",
                 parameter.getType())
          .remedy("give the multiplier and the shift a static size of 1");
  return success();
}

/// The arithmetic is done in 32 bits, and only a narrower zero point is cast to
/// a signless type.
static LogicalResult checkZeroPointTypes(RescaleOp op, Checker &checker) {
  for (Value zeroPoint : op->getOperands().take_back(2)) {
    Type type = getElementTypeOrSelf(zeroPoint);
    if (type.isUnsignedInteger() && type.getIntOrFloatBitWidth() >= 32 &&
        !matchPattern(zeroPoint, m_Constant()))
      return rejectUnsupported(
                 checker,
                 "a zero point that is not a constant has element type "
                 "'{0}', expected a signless or a narrower integer",
                 type)
          .remedy("make the zero point a constant");
  }
  return success();
}

/// A run-time zero point is extended as its type says, whatever the attributes.
static LogicalResult checkZeroPointSigns(RescaleOp op, Checker &checker) {
  auto check = [&](Value zeroPoint, bool isUnsigned,
                   StringRef side) -> LogicalResult {
    Type type = getElementTypeOrSelf(zeroPoint);
    if (!isUnsigned || !type.isSignlessInteger() ||
        type.getIntOrFloatBitWidth() >= 32 ||
        matchPattern(zeroPoint, m_Constant()))
      return success();
    return rejectUnsupported(
               checker,
               "{0}_unsigned is true, but {0}_zp is not a constant and "
               "would be sign-extended",
               side)
        .remedy("make the zero point a constant, or give it and the data "
                "an unsigned type");
  };
  if (failed(check(op.getInputZp(), op.getInputUnsigned(), "input")))
    return failure();
  return check(op.getOutputZp(), op.getOutputUnsigned(), "output");
}

void harden::addRescaleRules(PassRules &pass) {
  constexpr TypeClass upTo32Bits = {[](Type type) {
                                      return type.isInteger() &&
                                             type.getIntOrFloatBitWidth() <= 32;
                                    },
                                    "an integer of at most 32 bits"};

  pass.explains(roundingModeRule).on<RescaleOp>(checkRoundingMode);
  pass.explains(elementTypeRule).on<RescaleOp>(elementType(theInput, integers));
  pass.stops(rankedRule)
      .on<RescaleOp>(ranked({theInput, everyOperand, theResult}));
  pass.stops(elementTypeRule).on<RescaleOp>(elementType(theResult, upTo32Bits));
  pass.stops(resultTypeRule).on<RescaleOp>(checkPlainResult);
  pass.stops(constantPairRule).on<RescaleOp>(checkScalePair);
  pass.stops(runtimeParameterRule).on<RescaleOp>(checkScaleSizes);
  pass.stops(elementTypeRule).on<RescaleOp>(checkZeroPointTypes);
  pass.stops(unsignedRule).on<RescaleOp>(checkZeroPointSigns);
}
