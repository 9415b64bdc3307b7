//===- LinalgCasts.cpp - tosa.cast and tosa.clamp to Linalg ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr Rule saturationRule =
    Rule::precondition("lower-tosa-saturation-bounds")
        .summary("The bounds that a `cast` or a `clamp` saturates to can be "
                 "written down by the pass.")
        .source("`tosa-to-linalg` holds integer bounds in 64 bits. In a cast "
                "from a float whose range is below the integer's, it compares "
                "with the float's infinity: `f8E4M3FN` has none, and every "
                "result is the lowest integer.")
        .remedy("cast through f32 and an integer of at most 64 bits, or clamp "
                "with tosa.maximum and tosa.minimum")
        .repair("The op becomes a `linalg.generic` with the exact bounds.");

//===----------------------------------------------------------------------===//
// clamp
//===----------------------------------------------------------------------===//

static void lowerClamp(ClampOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  Value min = builder.makeInteger(cast<IntegerAttr>(op.getMinVal()).getValue());
  Value max = builder.makeInteger(cast<IntegerAttr>(op.getMaxVal()).getValue());
  builder.replaceByMap(op.getInput(), [&](ArrayRef<Value> x) {
    if (isUnsignedData(op.getInput()) || x[0].getType().isInteger(1))
      return builder.make<arith::MinUIOp>(
          builder.make<arith::MaxUIOp>(x[0], min), max);
    return builder.make<arith::MinSIOp>(builder.make<arith::MaxSIOp>(x[0], min),
                                        max);
  });
}

static void offerClamp(Operation *op, Finding &finding) {
  if (areComputable(op->getOperand(0)) && areComputable(op->getResult(0)))
    finding.repair("lowered it on the storage type", lowerClamp);
}

/// Returns the first integer bound of `op` for which `isLost` holds, or null.
static IntegerAttr findBound(ClampOp op, bool (*isLost)(IntegerAttr)) {
  for (Attribute bound : {op.getMinVal(), op.getMaxVal()})
    if (auto integer = dyn_cast<IntegerAttr>(bound); integer && isLost(integer))
      return integer;
  return nullptr;
}

static LogicalResult checkUnsignedBounds(ClampOp op, Checker &checker) {
  if (!op.getType().getElementType().isUnsignedInteger())
    return success();
  IntegerAttr lost = findBound(
      op, [](IntegerAttr bound) { return bound.getValue().isSignBitSet(); });
  if (!lost)
    return success();
  return rejectUnsupported(
             checker, "the bound {0} would be read as negative, and become 0",
             Attribute(lost))
      .repair("lowered it with unsigned bounds", lowerClamp);
}

/// The verifier and the folder put false below true.
static LogicalResult checkBooleanBounds(ClampOp op, Checker &checker) {
  if (!op.getType().getElementType().isSignlessInteger(1) ||
      op.getMinVal() == op.getMaxVal())
    return success();
  return rejectUnsupported(checker, "the bound true would be read as -1, and "
                                    "every result be true")
      .repair("lowered it with unsigned bounds", lowerClamp);
}

static LogicalResult checkWideBounds(ClampOp op, Checker &checker) {
  IntegerAttr lost = findBound(
      op, [](IntegerAttr bound) { return !bound.getValue().isSignedIntN(64); });
  if (!lost)
    return success();
  return rejectUnsupported(checker, "the bound {0} does not fit in 64 bits",
                           Attribute(lost))
      .repair("lowered it with the full bounds", lowerClamp);
}

//===----------------------------------------------------------------------===//
// cast
//===----------------------------------------------------------------------===//

/// Rounds the float `value` to the nearest integer of `type`, and saturates.
static Value roundToInteger(RepairBuilder &builder, Value value, Type type,
                            bool isUnsigned) {
  // A narrow float may have no infinity and no sign to express the bounds.
  if (value.getType().getIntOrFloatBitWidth() < 32)
    value = builder.convert(value, builder.getF32Type());
  value = builder.make<math::RoundEvenOp>(value);

  auto floatType = cast<FloatType>(value.getType());
  auto makeBound = [&](const APSInt &bound) {
    APFloat real(floatType.getFloatSemantics());
    real.convertFromAPInt(bound, bound.isSigned(),
                          APFloat::rmNearestTiesToEven);
    return builder.makeFloat(floatType, real);
  };
  unsigned width = type.getIntOrFloatBitWidth();
  APSInt min = APSInt::getMinValue(width, isUnsigned);
  APSInt max = APSInt::getMaxValue(width, isUnsigned);
  auto truncate = [&](Value real) {
    return isUnsigned ? builder.make<arith::FPToUIOp>(type, real)
                      : builder.make<arith::FPToSIOp>(type, real);
  };
  if (width <= floatType.getFPMantissaWidth()) {
    value = builder.make<arith::MaxNumFOp>(value, makeBound(min));
    return truncate(builder.make<arith::MinNumFOp>(value, makeBound(max)));
  }

  // The lowest integer and the one after the highest are 0 or powers of two, so
  // a float holds them exactly, or else as an infinity.
  Value isLow = builder.make<arith::CmpFOp>(arith::CmpFPredicate::ULE, value,
                                            makeBound(min));
  Value isHigh = builder.make<arith::CmpFOp>(
      arith::CmpFPredicate::OGE, value, makeBound(++max.extend(width + 1)));
  Value result = truncate(value);
  result =
      builder.make<arith::SelectOp>(isHigh, builder.makeInteger(max), result);
  return builder.make<arith::SelectOp>(isLow, builder.makeInteger(min), result);
}

/// Stock is right about casts to `i1`, and from an integer to a float.
static void lowerCast(CastOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  Type to = getScalarType(op.getOutput());
  builder.replaceByMap(op.getInput(), [&](ArrayRef<Value> x) {
    if (x[0].getType().isFloat() && to.isInteger())
      return roundToInteger(builder, x[0], to, isUnsignedData(op.getOutput()));
    return builder.convert(x[0], to, isUnsignedData(op.getInput()));
  });
}

/// The pass truncates whenever it does not extend.
static LogicalResult checkCastWidths(CastOp op, Checker &checker) {
  Type from = getElementTypeOrSelf(op.getInput());
  Type to = op.getType().getElementType();
  if (from.getIntOrFloatBitWidth() != to.getIntOrFloatBitWidth())
    return success();
  bool truncates = from.isFloat() ? to.isFloat() && from != to
                                  : from.isUnsignedInteger() &&
                                        to.isInteger() && !to.isInteger(1);
  if (!truncates)
    return success();
  return rejectUnsupported(
             checker,
             "'{0}' would be truncated to '{1}', which has the same width",
             from, to)
      .remedy(from.isFloat() ? "cast to f32 in between" : "use tensor.bitcast")
      .repair(from.isFloat() ? "lowered it through f32"
                             : "lowered it to a copy",
              lowerCast);
}

static LogicalResult checkCastSigns(CastOp op, Checker &checker) {
  Type from = getElementTypeOrSelf(op.getInput());
  Type to = op.getType().getElementType();
  if (from.isUnsignedInteger() && to.isInteger() && !from.isInteger(1) &&
      from.getIntOrFloatBitWidth() < to.getIntOrFloatBitWidth())
    return rejectUnsupported(checker, "'{0}' would be sign-extended to '{1}'",
                             from, to)
        .repair("lowered it with a zero extension", lowerCast);
  if (from.isFloat() && to.isUnsignedInteger() && !to.isInteger(1))
    return rejectUnsupported(checker,
                             "the result would saturate at the signed bounds, "
                             "not at those of '{0}'",
                             to)
        .remedy("cast to a wider signless integer, clamp it, and cast that")
        .repair("lowered it with unsigned bounds", lowerCast);
  return success();
}

static LogicalResult checkCastSaturation(CastOp op, Checker &checker) {
  auto from = dyn_cast<FloatType>(getElementTypeOrSelf(op.getInput()));
  auto to = dyn_cast<IntegerType>(op.getType().getElementType());
  if (!from || !to || to.getWidth() <= 1)
    return success();
  const llvm::fltSemantics &semantics = from.getFloatSemantics();
  if (static_cast<int64_t>(to.getWidth()) - 1 >
      APFloat::semanticsMaxExponent(semantics)) {
    if (APFloat::semanticsHasInf(semantics))
      return success();
    return rejectUnsupported(checker, "'{0}' has no infinity to compare with",
                             Type(from))
        .repair("lowered it through f32", lowerCast);
  }
  if (to.getWidth() <= 64 && APFloat::semanticsHasSignedRepr(semantics))
    return success();
  return rejectUnsupported(checker,
                           "the bounds of '{0}' would be lost in '{1}'",
                           Type(to), Type(from))
      .repair("lowered it with the full bounds", lowerCast);
}

void harden::addCastRules(PassRules &pass) {
  pass.explains(elementTypeRule)
      .on<ClampOp>(
          elementType({theInput, theResult}, integersOrFloats, offerClamp))
      .on<CastOp>(elementType({theInput, theResult}, integersOrFloats));
  pass.stops(elementTypeRule).on<CastOp>(checkCastWidths);
  pass.stops(unsignedRule)
      .on<ClampOp>(checkUnsignedBounds)
      .on<ClampOp>(checkBooleanBounds)
      .on<CastOp>(checkCastSigns);
  pass.stops(saturationRule)
      .on<ClampOp>(checkWideBounds)
      .on<CastOp>(checkCastSaturation);
}
