//===- LinalgElementwise.cpp - Elementwise ops to Linalg ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

/// Returns the first dimension, from the second on, that `data` alone does not
/// settle. The pattern reads the shape of a run-time parameter there.
static std::optional<int64_t> findOpenDim(ValueRange data) {
  int64_t rank = cast<ShapedType>(data.front().getType()).getRank();
  for (int64_t dim = 1; dim < rank; ++dim)
    if (llvm::none_of(data, [&](Value value) {
          ArrayRef<int64_t> shape =
              cast<ShapedType>(value.getType()).getShape();
          return dim < static_cast<int64_t>(shape.size()) && shape[dim] > 1;
        }))
      return dim;
  return std::nullopt;
}

/// The pattern asserts that all operands have one rank if any is dynamic.
static bool needsParameterOfSameRank(ValueRange data) {
  return llvm::any_of(data.getTypes(), [](Type type) {
    auto shaped = cast<ShapedType>(type);
    return shaped.getRank() != 1 && !shaped.hasStaticShape();
  });
}

/// Tests that the pattern can broadcast the run-time parameter `name` to
/// `data`.
static LogicalResult checkBroadcast(Operation *op, ValueRange data,
                                    StringRef name, OfferFn offer,
                                    Checker &checker) {
  if (cast<ShapedType>(data.front().getType()).getRank() == 0)
    offer(op,
          rejectUnsupported(
              checker, "{0} is not a constant, and the data has rank 0", name));
  else if (std::optional<int64_t> dim = findOpenDim(data))
    offer(op, rejectUnsupported(checker,
                                "{0} is not a constant, and dimension {1} of "
                                "the data has no static size above 1",
                                name, *dim));
  else if (hasAssertions() && needsParameterOfSameRank(data))
    offer(op,
          rejectUnsupported(
              checker,
              "{0} is not a constant, and the data has a dynamic shape", name));
  else
    return success();
  return failure();
}

/// Returns whether the operands and the result of `op` are not quantized.
static bool hasPlainNumbers(Operation *op) {
  auto isPlain = [](Type type) {
    return getElementTypeOrSelf(type).isIntOrFloat();
  };
  return llvm::all_of(op->getOperandTypes(), isPlain) &&
         llvm::all_of(op->getResultTypes(), isPlain);
}

//===----------------------------------------------------------------------===//
// mul
//===----------------------------------------------------------------------===//

static bool isShifted(MulOp op) {
  std::optional<int64_t> shift = getScalarInteger(op.getShift());
  return !shift || *shift != 0;
}

static void lowerMul(MulOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  ValueRange factors = op->getOperands().take_front(2);
  Type result = getScalarType(op.getOutput());
  if (result.isFloat())
    return builder.replaceByMap(factors, [&](ArrayRef<Value> x) {
      return builder.make<arith::MulFOp>(x[0], x[1]);
    });

  // A product that is shifted needs all its bits, and room for the rounding.
  Type wide = result;
  Value shift, half;
  if (isShifted(op)) {
    wide = builder.getIntegerType(
        std::max(64U, 2 * result.getIntOrFloatBitWidth()));
    shift = builder.convert(builder.getFirstElement(op.getShift()), wide,
                            /*isUnsigned=*/true);
    Value one = builder.makeInteger(wide, 1);
    half = builder.make<arith::ShRUIOp>(builder.make<arith::ShLIOp>(one, shift),
                                        one);
  }
  bool isUnsigned = isUnsignedData(op.getInput1());
  builder.replaceByMap(factors, [&](ArrayRef<Value> x) {
    Value lhs = builder.convert(x[0], wide, isUnsigned);
    Value product = builder.make<arith::MulIOp>(
        lhs, builder.convert(x[1], wide, isUnsigned));
    if (!shift)
      return product;
    product = builder.make<arith::AddIOp>(product, half);
    product = isUnsigned ? builder.make<arith::ShRUIOp>(product, shift)
                         : builder.make<arith::ShRSIOp>(product, shift);
    return builder.convert(product, result);
  });
}

static void offerMul(Operation *op, Finding &finding) {
  if (hasPlainNumbers(op))
    finding.repair("lowered it with the shift as a scalar", lowerMul);
}

static LogicalResult checkShiftBroadcast(MulOp op, Checker &checker) {
  if (getSplat(op.getShift()))
    return success();
  return checkBroadcast(op, op->getOperands().take_front(2), "the shift",
                        offerMul, checker);
}

/// A product that may be shifted becomes a `tosa.apply_scale`, which gives i32.
static LogicalResult checkScaledProduct(MulOp op, Checker &checker) {
  Type input = getElementTypeOrSelf(op.getInput1());
  Type result = op.getType().getElementType();
  if (!input.isInteger() || result.isInteger(32))
    return success();
  SplatElementsAttr shift = getSplat(op.getShift());
  if (shift && !shift.getSplatValue<APInt>().isStrictlyPositive())
    return success();
  return rejectUnsupported(checker,
                           "the shift is not a constant 0, and the result has "
                           "element type '{0}', expected a 32-bit integer",
                           result)

      .repair("lowered it with a product of twice the width", lowerMul);
}

/// The factors are extended to the result, or to 64 bits if they are shifted.
static LogicalResult checkFactorSigns(MulOp op, Checker &checker) {
  Type from = getElementTypeOrSelf(op.getInput1());
  Type to = op.getType().getElementType();
  if (!from.isUnsignedInteger() || !to.isInteger())
    return success();
  if (isShifted(op))
    to = IntegerType::get(op.getContext(), 64);
  if (from.getIntOrFloatBitWidth() >= to.getIntOrFloatBitWidth())
    return success();
  return rejectUnsupported(checker, "'{0}' would be sign-extended to '{1}'",
                           from, to)
      .repair("lowered it with zero extensions", lowerMul);
}

//===----------------------------------------------------------------------===//
// negate
//===----------------------------------------------------------------------===//

static void lowerNegate(NegateOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  Type type = getScalarType(op.getInput1());
  if (type.isFloat())
    return builder.replaceByMap(op.getInput1(), [&](ArrayRef<Value> x) {
      return builder.make<arith::NegFOp>(x[0]);
    });

  // The result is input1_zp + output_zp - x, which needs two more bits.
  Type wide = builder.getIntegerType(
      llvm::PowerOf2Ceil(type.getIntOrFloatBitWidth() + 2));
  bool isUnsigned = isUnsignedData(op.getInput1());
  auto widen = [&](Value scalar) {
    return builder.convert(scalar, wide, isUnsigned);
  };
  Value inputZp = widen(builder.getFirstElement(op.getInput1Zp()));
  Value offset = builder.make<arith::AddIOp>(
      inputZp, widen(builder.getFirstElement(op.getOutputZp())));
  builder.replaceByMap(op.getInput1(), [&](ArrayRef<Value> x) {
    return builder.saturate(builder.make<arith::SubIOp>(offset, widen(x[0])),
                            type, isUnsigned);
  });
}

static void offerNegate(Operation *op, Finding &finding) {
  if (areComputable(op->getOperand(0)) && areComputable(op->getResult(0)))
    finding.repair("lowered it with the zero points as scalars", lowerNegate);
}

static bool isConstant(Value value) {
  return matchPattern(value, m_Constant());
}

static LogicalResult checkZeroPointBroadcast(NegateOp op, Checker &checker) {
  if (isConstant(op.getInput1Zp()) || isConstant(op.getOutputZp()))
    return success();
  return checkBroadcast(op, op->getOperands().take_front(), "the zero point",
                        offerNegate, checker);
}

static LogicalResult checkZeroPointPair(NegateOp op, Checker &checker) {
  bool isFirstConstant = isConstant(op.getInput1Zp());
  if (!op.getType().getElementType().isInteger() ||
      isFirstConstant == isConstant(op.getOutputZp()))
    return success();
  offerNegate(op,
              rejectPair("input1_zp", "output_zp", isFirstConstant, checker));
  return failure();
}

//===----------------------------------------------------------------------===//
// Other ops on unsigned data
//===----------------------------------------------------------------------===//

static void lowerUnsigned(Operation *op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  builder.replaceByMap(op->getOperands(), [&](ArrayRef<Value> x) {
    auto compare = [&](arith::CmpIPredicate predicate) {
      return builder.make<arith::CmpIOp>(predicate, x[0], x[1]);
    };
    unsigned width = x[0].getType().getIntOrFloatBitWidth();
    return TypeSwitch<Operation *, Value>(op)
        .Case([&](AbsOp) { return x[0]; })
        .Case([&](BitwiseNotOp) {
          return builder.make<arith::XOrIOp>(
              x[0], builder.makeInteger(APInt::getAllOnes(width)));
        })
        .Case([&](ClzOp) {
          return builder.make<math::CountLeadingZerosOp>(x[0]);
        })
        .Case([&](EqualOp) { return compare(arith::CmpIPredicate::eq); })
        .Case([&](GreaterOp) { return compare(arith::CmpIPredicate::ugt); })
        .Case(
            [&](GreaterEqualOp) { return compare(arith::CmpIPredicate::uge); })
        .Case(
            [&](MaximumOp) { return builder.make<arith::MaxUIOp>(x[0], x[1]); })
        .Case(
            [&](MinimumOp) { return builder.make<arith::MinUIOp>(x[0], x[1]); })
        .DefaultUnreachable("no repair is offered for other ops");
  });
}

static void offerUnsigned(Operation *op, Finding &finding) {
  if (hasPlainNumbers(op))
    finding.repair("lowered it on unsigned integers", lowerUnsigned);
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

/// These folds crash on an unranked result, so stock never gets to decline it.
static LogicalResult checkFoldedSplats(Operation *op, Checker &checker) {
  if (!llvm::all_of(op->getOperands(), getSplat))
    return success();
  return checkRanked(op->getResult(0), "the result", checker);
}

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
  // For i64 the pattern overflows a signed sum, which only an optimized build
  // gets away with.
  constexpr TypeClass negatable = {
      [](Type type) {
        return type.isFloat() ||
               (type.isSignlessInteger() &&
                type.getIntOrFloatBitWidth() <= (hasAssertions() ? 63U : 64U));
      },
      "a float or a signless integer of at most 64 bits"};

  pass.stops(rankedRule)
      .on<CastOp, EqualOp, GreaterEqualOp, GreaterOp, ReciprocalOp>(
          checkFoldedSplats);
  for (ArrayRef<StringRef> ops : std::initializer_list<ArrayRef<StringRef>>{
           onFloats, onIntegers, onNumbers, onOrdered})
    pass.explains(rankedRule).onOps(ops, ranked({everyOperand, theResult}));

  pass.stops(runtimeParameterRule)
      .on<MulOp>(checkShiftBroadcast)
      .on<NegateOp>(checkZeroPointBroadcast);
  pass.explains(elementTypeRule)
      .on<NegateOp>(elementType(theInput, integersOrFloats, offerNegate));
  pass.stops(elementTypeRule).on<NegateOp>(resultElementType(theInput));
  pass.explains(elementTypeRule)
      .onOps(onFloats, elementType(theInput, floats))
      .onOps(onIntegers, elementType(theInput, integers))
      .on<AbsOp, AddOp, MulOp, SelectOp, SubOp>(
          elementType({theInput, theResult}, integersOrFloats))
      .onOps(onOrdered, elementType(theInput, signlessOrFloats, offerUnsigned));
  pass.stops(constantPairRule).on<NegateOp>(checkZeroPointPair);
  pass.stops(elementTypeRule)
      .on<AbsOp, BitwiseNotOp, ClzOp>(
          elementType(theInput, notUnsigned, offerUnsigned))
      .on<ArithmeticRightShiftOp>(checkRoundedShift)
      .on<NegateOp>(elementType(theInput, negatable, offerNegate))
      .on<MulOp>(checkScaledProduct);
  pass.stops(unsignedRule).on<MulOp>(checkFactorSigns);
}
