//===- LinalgElementwise.cpp - Elementwise ops to Linalg ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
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
        .remedy("cast through f32 and an integer of at most 64 bits");

//===----------------------------------------------------------------------===//
// Run-time parameters
//===----------------------------------------------------------------------===//

/// Tests that the result's shape is settled by `data` alone, from the second
/// dimension on, so that the shape of `parameter` is not read there.
static LogicalResult checkBroadcast(ValueRange data, Value parameter,
                                    StringRef name, Checker &checker) {
  int64_t rank = cast<ShapedType>(data.front().getType()).getRank();
  if (rank == 0)
    return rejectUnsupported(
        checker, "{0} is not a constant, and the data has rank 0", name);
  for (int64_t dim = 1; dim < rank; ++dim)
    if (llvm::none_of(data, [&](Value value) {
          ArrayRef<int64_t> shape =
              cast<ShapedType>(value.getType()).getShape();
          return dim < static_cast<int64_t>(shape.size()) && shape[dim] > 1;
        }))
      return rejectUnsupported(
          checker,
          "{0} is not a constant, and dimension {1} of the data has "
          "no static size above 1",
          name, dim);
  return success();
}

static LogicalResult checkShiftBroadcast(MulOp op, Checker &checker) {
  if (getSplat(op.getShift()))
    return success();
  return checkBroadcast(op->getOperands().take_front(2), op.getShift(),
                        "the shift", checker);
}

static bool isConstant(Value value) {
  return matchPattern(value, m_Constant());
}

static LogicalResult checkZeroPointBroadcast(NegateOp op, Checker &checker) {
  if (isConstant(op.getInput1Zp()) || isConstant(op.getOutputZp()))
    return success();
  return checkBroadcast(op->getOperands().take_front(), op.getInput1Zp(),
                        "the zero point", checker);
}

static LogicalResult checkZeroPointPair(NegateOp op, Checker &checker) {
  if (!op.getType().getElementType().isInteger())
    return success();
  return checkPair(op.getInput1Zp(), "input1_zp", op.getOutputZp(), "output_zp",
                   isConstant, checker);
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

/// A product that may be shifted becomes a `tosa.apply_scale`, which gives i32.
static LogicalResult checkScaledProduct(MulOp op, Checker &checker) {
  Type input = getElementTypeOrSelf(op.getInput1());
  Type result = op.getType().getElementType();
  if (!input.isInteger() || result.isInteger(32))
    return success();
  SplatElementsAttr shift = getSplat(op.getShift());
  if (shift && !shift.getSplatValue<APInt>().isStrictlyPositive())
    return success();
  return rejectUnsupported(
             checker,
             "the shift is not a constant 0, and the result has element "
             "type '{0}', expected a 32-bit integer",
             result)
      .remedy("make the shift a dense constant 0");
}

/// Tests that the op does not extend an unsigned first operand.
static LogicalResult checkWidening(Operation *op, Checker &checker) {
  Type from = getElementTypeOrSelf(op->getOperand(0));
  Type to = getElementTypeOrSelf(op->getResult(0));
  if (!from.isUnsignedInteger() || !to.isInteger() || from.isInteger(1) ||
      from.getIntOrFloatBitWidth() >= to.getIntOrFloatBitWidth())
    return success();
  return rejectUnsupported(checker, "'{0}' would be sign-extended to '{1}'",
                           from, to);
}

static LogicalResult checkRoundedShift(ArithmeticRightShiftOp op,
                                       Checker &checker) {
  constexpr TypeClass roundable = {
      [](Type type) { return type.isSignlessInteger() && !type.isInteger(1); },
      "a signless integer of 2 bits or more when round is true"};
  return op.getRound()
             ? checkElementType(op.getInput1(), "the input", roundable, checker)
             : success();
}

/// These folds make a constant of the result's type, before the pattern can
/// decline the op.
static LogicalResult checkFoldedSplats(Operation *op, Checker &checker) {
  if (!llvm::all_of(op->getOperands(), getSplat))
    return success();
  return checkRanked(op->getResult(0), "the result", checker);
}

//===----------------------------------------------------------------------===//
// Clamps and casts
//===----------------------------------------------------------------------===//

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
      Attribute(lost));
}

static LogicalResult checkWideBounds(ClampOp op, Checker &checker) {
  IntegerAttr lost = findBound(
      op, [](IntegerAttr bound) { return !bound.getValue().isSignedIntN(64); });
  if (!lost)
    return success();
  return rejectUnsupported(checker, "the bound {0} does not fit in 64 bits",
                           Attribute(lost))
      .remedy("use tosa.maximum and tosa.minimum");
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
      .remedy(from.isFloat() ? "cast to f32 in between" : "use tensor.bitcast");
}

static LogicalResult checkCastToUnsigned(CastOp op, Checker &checker) {
  Type to = op.getType().getElementType();
  if (!getElementTypeOrSelf(op.getInput()).isFloat() ||
      !to.isUnsignedInteger() || to.isInteger(1))
    return success();
  return rejectUnsupported(
             checker,
             "the result would saturate at the signed bounds, not at those "
             "of '{0}'",
             to)
      .remedy("cast to a wider signless integer, clamp it, and cast that");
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
                             Type(from));
  }
  if (to.getWidth() <= 64 && APFloat::semanticsHasSignedRepr(semantics))
    return success();
  return rejectUnsupported(checker,
                           "the bounds of '{0}' would be lost in '{1}'",
                           Type(to), Type(from));
}

//===----------------------------------------------------------------------===//
// The order of the checks
//===----------------------------------------------------------------------===//

void harden::addElementwiseRules(PassRules &pass) {
  constexpr auto onFloats =
      opNames<CeilOp, CosOp, ErfOp, ExpOp, FloorOp, LogOp, PowOp, ReciprocalOp,
              RsqrtOp, SigmoidOp, SinOp, TanhOp>();
  constexpr auto onIntegers =
      opNames<ArithmeticRightShiftOp, BitwiseAndOp, BitwiseNotOp, BitwiseOrOp,
              BitwiseXorOp, ClzOp, IntDivOp, LogicalAndOp, LogicalLeftShiftOp,
              LogicalNotOp, LogicalOrOp, LogicalRightShiftOp, LogicalXorOp>();
  constexpr auto onNumbers = opNames<AbsOp, AddOp, CastOp, ClampOp, MulOp,
                                     NegateOp, SelectOp, SubOp>();
  constexpr auto onOrdered =
      opNames<EqualOp, GreaterEqualOp, GreaterOp, MaximumOp, MinimumOp>();
  constexpr TypeClass negatable = {
      [](Type type) {
        return type.isFloat() ||
               (type.isSignlessInteger() && type.getIntOrFloatBitWidth() <= 64);
      },
      "a float or a signless integer of at most 64 bits"};

  pass.stops(rankedRule)
      .on<CastOp, EqualOp, GreaterEqualOp, GreaterOp, ReciprocalOp>(
          checkFoldedSplats);
  for (ArrayRef<StringRef> ops : std::initializer_list<ArrayRef<StringRef>>{
           onFloats, onIntegers, onNumbers, onOrdered})
    pass.explains(rankedRule).onOps(ops, ranked({everyOperand, theResult}));

  pass.stops(runtimeParameterRule).on<MulOp>(checkShiftBroadcast);
  pass.stops(runtimeParameterRule).on<NegateOp>(checkZeroPointBroadcast);
  pass.explains(elementTypeRule)
      .on<NegateOp>(elementType(theInput, integersOrFloats));
  pass.stops(elementTypeRule).on<NegateOp>(resultElementType(theInput));
  pass.explains(elementTypeRule).onOps(onFloats, elementType(theInput, floats));
  pass.explains(elementTypeRule)
      .onOps(onIntegers, elementType(theInput, integers));
  pass.explains(elementTypeRule)
      .onOps(onNumbers, elementType({theInput, theResult}, integersOrFloats));
  pass.explains(elementTypeRule)
      .onOps(onOrdered, elementType(theInput, signlessOrFloats));
  pass.stops(elementTypeRule)
      .on<AbsOp, BitwiseNotOp, ClzOp>(elementType(theInput, notUnsigned));
  pass.stops(elementTypeRule).on<ArithmeticRightShiftOp>(checkRoundedShift);
  pass.stops(constantPairRule).on<NegateOp>(checkZeroPointPair);
  pass.stops(elementTypeRule).on<NegateOp>(elementType(theInput, negatable));
  pass.stops(elementTypeRule).on<MulOp>(checkScaledProduct);
  pass.stops(elementTypeRule).on<CastOp>(checkCastWidths);
  pass.stops(unsignedRule).on<CastOp, MulOp>(checkWidening);
  pass.stops(unsignedRule).on<CastOp>(checkCastToUnsigned);
  pass.stops(saturationRule).on<CastOp>(checkCastSaturation);
  pass.stops(unsignedRule).on<ClampOp>(checkUnsignedBounds);
  pass.stops(saturationRule).on<ClampOp>(checkWideBounds);
}
