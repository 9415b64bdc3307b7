//===- LinalgRescale.cpp - tosa.rescale to Linalg -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

//===----------------------------------------------------------------------===//
// The repair
//===----------------------------------------------------------------------===//

/// Returns `value * multiplier / 2^shift`, rounded half up. `DOUBLE_ROUND`
/// first rounds at bit 31, half away from zero.
static Value applyScale(RepairBuilder &builder, Value value, Value multiplier,
                        Value shift, RoundingMode mode) {
  auto number = [&](int64_t n) {
    return builder.makeInteger(value.getType(), n);
  };
  Value one = number(1);
  Value round = builder.make<arith::ShRUIOp>(
      builder.make<arith::ShLIOp>(one, shift), one);
  if (mode == RoundingMode::DOUBLE_ROUND) {
    Value zero = number(0);
    Value isLong = builder.make<arith::CmpIOp>(arith::CmpIPredicate::ugt, shift,
                                               number(31));
    Value up = builder.make<arith::SelectOp>(isLong, number(1 << 30), zero);
    Value down = builder.make<arith::SubIOp>(round, up);
    up = builder.make<arith::AddIOp>(round, up);
    Value isNegative =
        builder.make<arith::CmpIOp>(arith::CmpIPredicate::slt, value, zero);
    round = builder.make<arith::SelectOp>(isNegative, down, up);
  }
  Value product = builder.make<arith::MulIOp>(value, multiplier);
  return builder.make<arith::ShRSIOp>(
      builder.make<arith::AddIOp>(product, round), shift);
}

static void lowerRescale(RescaleOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  auto getWidth = [](Value tensor) {
    return getScalarType(tensor).getIntOrFloatBitWidth();
  };
  Type wide = builder.getIntegerType(llvm::PowerOf2Ceil(
      std::max({64U,
                getWidth(op.getInput()) + op.getInputUnsigned() +
                    getWidth(op.getMultiplier()),
                getWidth(op.getOutput()) + 1})));
  auto readScalar = [&](Value tensor, bool isUnsigned) {
    return builder.convert(builder.getFirstElement(tensor), wide, isUnsigned);
  };
  Value inputZp = readScalar(op.getInputZp(), op.getInputUnsigned());
  Value outputZp = readScalar(op.getOutputZp(), op.getOutputUnsigned());

  bool perChannel = op.getPerChannel() && op.getInput().getType().getRank() > 0;
  Value multiplier, shift;
  if (!perChannel) {
    multiplier = readScalar(op.getMultiplier(), /*isUnsigned=*/false);
    shift = readScalar(op.getShift(), /*isUnsigned=*/true);
  }
  builder.replaceByMap(
      op->getOperands().take_front(perChannel ? 3 : 1), [&](ArrayRef<Value> x) {
        if (perChannel) {
          multiplier = builder.convert(x[1], wide);
          shift = builder.convert(x[2], wide, /*isUnsigned=*/true);
        }
        Value value = builder.make<arith::SubIOp>(
            builder.convert(x[0], wide, op.getInputUnsigned()), inputZp);
        value =
            applyScale(builder, value, multiplier, shift, op.getRoundingMode());
        return builder.saturate(builder.make<arith::AddIOp>(value, outputZp),
                                getScalarType(op.getOutput()),
                                op.getOutputUnsigned());
      });
}

static void offerRescale(Operation *op, Finding &finding) {
  if (areComputable(op->getOperands()) && areComputable(op->getResults()))
    finding.repair("lowered it to a linalg.generic", lowerRescale);
}

static LogicalResult withRepair(RescaleOp op, Finding &finding) {
  offerRescale(op, finding);
  return finding;
}

//===----------------------------------------------------------------------===//
// The checks
//===----------------------------------------------------------------------===//

static bool isDenseConstant(Value value) {
  DenseElementsAttr constant;
  return matchPattern(value, m_Constant(&constant));
}

static LogicalResult checkRoundingMode(RescaleOp op, Checker &checker) {

  if (op.getRoundingMode() == RoundingMode::DOUBLE_ROUND && !op.getScale32())
    return rejectUnsupported(
        checker, "rounding_mode is DOUBLE_ROUND, but scale32 is false");
  return checkExactRounding(op, checker);
}

static LogicalResult checkScalePair(RescaleOp op, Checker &checker) {
  bool isFirstDense = isDenseConstant(op.getMultiplier());
  if (isFirstDense == isDenseConstant(op.getShift()))
    return success();
  if (matchPattern(isFirstDense ? Value(op.getShift()) : op.getMultiplier(),
                   m_Constant()))
    return withRepair(
        op, rejectUnsupported(
                checker,
                "only one of the multiplier and the shift is stored as dense")
                .remedy("write both constants as dense<...>"));
  return withRepair(
      op, rejectPair("the multiplier", "the shift", isFirstDense, checker));
}

/// A parameter that is not known to have one element is indexed by channel.
static LogicalResult checkScaleSizes(RescaleOp op, Checker &checker) {
  ArrayRef<int64_t> shape = op.getInput().getType().getShape();
  if (!shape.empty() && (op.getPerChannel() || shape.back() == 1))
    return success();
  for (Value parameter : op->getOperands().slice(1, 2))
    if (cast<ShapedType>(parameter.getType()).isDynamicDim(0))
      return withRepair(
          op,
          rejectUnsupported(
              checker, "a parameter of type '{0}' would be indexed by channel",
              parameter.getType()));
  return success();
}

/// The arithmetic is done in 32 bits, and only a narrower zero point is cast to
/// a signless type.
static LogicalResult checkZeroPointTypes(RescaleOp op, Checker &checker) {
  for (Value zeroPoint : op->getOperands().take_back(2)) {
    Type type = getElementTypeOrSelf(zeroPoint);
    if (type.isUnsignedInteger() && type.getIntOrFloatBitWidth() >= 32 &&
        !matchPattern(zeroPoint, m_Constant()))
      return withRepair(
          op, rejectUnsupported(
                  checker,
                  "a zero point that is not a constant has element type "
                  "'{0}', expected a signless or a narrower integer",
                  type)
                  .remedy("make the zero point a constant"));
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
    return withRepair(
        op, rejectUnsupported(
                checker,
                "{0}_unsigned is true, but {0}_zp is not a constant and "
                "would be sign-extended",
                side)
                .remedy("make the zero point a constant"));
  };
  if (failed(check(op.getInputZp(), op.getInputUnsigned(), "input")))
    return failure();
  return check(op.getOutputZp(), op.getOutputUnsigned(), "output");
}

/// The pass has no bit to spare for unsigned data of 32 bits or more.
static LogicalResult checkUnsignedWidths(RescaleOp op, Checker &checker) {
  for (auto [data, isUnsigned] :
       {std::pair(op.getInput(), op.getInputUnsigned()),
        std::pair(op.getOutput(), op.getOutputUnsigned())})
    if (unsigned width = data.getType().getElementTypeBitWidth();
        isUnsigned && width >= 32)
      return withRepair(
          op,
          rejectUnsupported(checker,
                            "unsigned data of {0} bits would be read as signed",
                            width)
              .remedy(
                  "keep unsigned data to 16 bits, as the specification does"));
  return success();
}

void harden::addRescaleRules(PassRules &pass) {
  constexpr TypeClass upTo32Bits = {[](Type type) {
                                      return type.isInteger() &&
                                             type.getIntOrFloatBitWidth() <= 32;
                                    },
                                    "an integer of at most 32 bits"};

  pass.explains(roundingModeRule).on<RescaleOp>(checkRoundingMode);
  pass.explains(elementTypeRule)
      .on<RescaleOp>(elementType(theInput, integers, offerRescale));
  pass.stops(rankedRule)
      .on<RescaleOp>(ranked({theInput, everyOperand, theResult}));
  pass.stops(elementTypeRule)
      .on<RescaleOp>(elementType(theResult, upTo32Bits, offerRescale));
  pass.stops(resultTypeRule).on<RescaleOp>(checkPlainResult);
  pass.stops(constantPairRule).on<RescaleOp>(checkScalePair);
  pass.stops(runtimeParameterRule).on<RescaleOp>(checkScaleSizes);
  pass.stops(elementTypeRule).on<RescaleOp>(checkZeroPointTypes);
  pass.stops(unsignedRule)
      .on<RescaleOp>(checkZeroPointSigns)
      .on<RescaleOp>(checkUnsignedWidths);
}
