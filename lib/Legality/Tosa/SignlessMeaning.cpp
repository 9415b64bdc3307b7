//===- SignlessMeaning.cpp - Unsigned data made signless ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// TOSA reads a signless integer as signed, so once the type is gone some ops
// compute something else. Their repairs reinterpret the bits with a `tosa.cast`
// between equal widths, which the pass turns into a cast that does nothing.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/SignlessIntegers.h"
#include "Legality/Tosa/TosaBuilder.h"
#include "Support/Constants.h"
#include "Support/TrialFold.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

static bool isUnsigned(Value value) {
  return getElementTypeOrSelf(value).isUnsignedInteger();
}

static unsigned getWidth(Value value) {
  return getElementTypeOrSelf(value).getIntOrFloatBitWidth();
}

static IntegerType getSignless(Value value) {
  return IntegerType::get(value.getContext(), getWidth(value));
}

/// Returns `OpT` of the signless `value` and the scalar `bits`.
template <typename OpT>
static Value applyMask(TosaBuilder &b, Value value, const APInt &bits) {
  return b.create<OpT>(value.getType(), value,
                       b.scalar(IntegerAttr::get(getSignless(value), bits),
                                getTensorType(value).getRank()));
}

/// A mask has to have the rank of the data.
static bool isAllRanked(Operation *op) {
  return llvm::none_of(op->getOperandTypes(),
                       llvm::IsaPred<UnrankedTensorType>) &&
         getTensorType(op->getResult(0)).hasRank();
}

static Finding &rejectAsSigned(Value value, Checker &checker) {
  return rejectUnsupported(checker,
                           "values of type '{0}' would be read as signed",
                           getElementTypeOrSelf(value));
}

//===----------------------------------------------------------------------===//
// Ops that order their data, or subtract a zero point from it
//===----------------------------------------------------------------------===//

/// Flipping the top bit takes 128 off a `ui8`, and leaves an `i8`.
static APInt flipTopBit(const APInt &bits) {
  return bits ^ APInt::getSignMask(bits.getBitWidth());
}

static Value flipTopBit(TosaBuilder &b, Value value) {
  // A zero point has to remain a constant.
  if (auto dense =
          dyn_cast_if_present<DenseIntElementsAttr>(getConstantElements(value)))
    return b.constant(
        dense.mapValues(getSignless(value),
                        [](const APInt &bits) { return flipTopBit(bits); }));
  return applyMask<BitwiseXorOp>(b, b.convert(value, getSignless(value)),
                                 APInt::getSignMask(getWidth(value)));
}

static bool isProduct(Operation *op) {
  return isa<Conv2DOp, Conv3DOp, DepthwiseConv2DOp, MatMulOp,
             TransposeConv2DOp>(op);
}

/// Returns whether `operand` is data or a zero point, and so not a bias.
static bool isShifted(OpOperand &operand) {
  Operation *op = operand.getOwner();
  return isUnsigned(operand.get()) && (operand.getOperandNumber() != 2 ||
                                       !isProduct(op) || isa<MatMulOp>(op));
}

static void useSignedRange(Operation *op, RewriterBase &rewriter) {
  TosaBuilder b(op, rewriter);
  Value input = op->getOperand(0), result = op->getResult(0);
  if (auto clamp = dyn_cast<ClampOp>(op)) {
    auto convert = [&](Attribute bound) {
      APInt bits = cast<IntegerAttr>(bound).getValue();
      return IntegerAttr::get(getSignless(input),
                              isUnsigned(input) ? flipTopBit(bits) : bits);
    };
    rewriter.modifyOpInPlace(op, [&] {
      clamp.setMinValAttr(convert(clamp.getMinVal()));
      clamp.setMaxValAttr(convert(clamp.getMaxVal()));
    });
    if (!isUnsigned(input)) {
      b.setOperand(0, b.convert(input, getSignless(input)));
      return b.retypeResult<CastOp>(
          getTensorType(result).clone(getSignless(result)));
    }
  }

  for (OpOperand &operand : op->getOpOperands())
    if (isShifted(operand))
      b.setOperand(operand.getOperandNumber(), flipTopBit(b, operand.get()));
  // An index, a comparison and a sum of products come out as they were.
  if (isUnsigned(result) && !isProduct(op) &&
      !isa<ArgMaxOp, GreaterOp, GreaterEqualOp>(op))
    b.retypeResult(getTensorType(result).clone(getSignless(result)),
                   [&](Value shifted, Type type) {
                     return b.convert(flipTopBit(b, shifted),
                                      getElementTypeOrSelf(type));
                   });
}

Finding &harden::offerSignedRange(Finding &finding, Operation *op) {
  // Only integers of 8 bits may have a zero point other than 0.
  bool hasZeroPoint = isProduct(op) || isa<AvgPool2dOp, NegateOp>(op);
  auto canShift = [&](OpOperand &operand) {
    return !isShifted(operand) || (hasZeroPoint ? getWidth(operand.get()) == 8
                                                : getWidth(operand.get()) > 1);
  };
  if (!isAllRanked(op) || !llvm::all_of(op->getOpOperands(), canShift))
    return finding;
  return finding.repair("moved its values to the signed range", useSignedRange);
}

static LogicalResult checkDataNotUnsigned(Operation *op, Checker &checker) {
  for (Value data : op->getOperands().take_front(2))
    if (isUnsigned(data))
      return offerSignedRange(rejectAsSigned(data, checker), op);
  return success();
}

static LogicalResult checkAbs(AbsOp op, Checker &checker) {
  if (!isUnsigned(op.getInput1()))
    return success();
  return rejectAsSigned(op.getInput1(), checker)
      .repair("dropped it, as no value is negative",
              [](AbsOp abs, RewriterBase &rewriter) {
                rewriter.replaceOpWithNewOp<IdentityOp>(abs, abs.getType(),
                                                        abs.getInput1());
              });
}

//===----------------------------------------------------------------------===//
// Ops that widen their data
//===----------------------------------------------------------------------===//

/// Returns a signless type that holds every value of the unsigned `value`.
static IntegerType getWider(Value value) {
  return IntegerType::get(
      value.getContext(),
      std::max<uint64_t>(llvm::NextPowerOf2(getWidth(value)), 16));
}

static void extendOperands(Operation *op, RewriterBase &rewriter) {
  TosaBuilder b(op, rewriter);
  Value result = op->getResult(0);
  for (unsigned index : llvm::seq(isa<MulOp>(op) ? 2U : 1U)) {
    Value narrow = op->getOperand(index);
    IntegerType type = getElementTypeOrSelf(result).isInteger()
                           ? getSignless(result)
                           : getWider(narrow);
    Value wide = b.convert(b.convert(narrow, getSignless(narrow)), type);
    b.setOperand(
        index,
        applyMask<BitwiseAndOp>(
            b, wide, APInt::getLowBitsSet(type.getWidth(), getWidth(narrow))));
  }
}

/// For ops that keep the low bits, unless they extend their first operand.
static LogicalResult checkNotExtended(Operation *op, Checker &checker) {
  Value input = op->getOperand(0);
  Type to = getElementTypeOrSelf(op->getResult(0));
  // A boolean is extended with zeros in any case.
  if (!isUnsigned(input) || getWidth(input) == 1 ||
      (to.isInteger() && to.getIntOrFloatBitWidth() <= getWidth(input)))
    return success();
  Finding &finding = rejectAsSigned(input, checker);
  if (!isAllRanked(op) || !to.isIntOrFloat())
    return finding;
  return finding.repair("extended them with zeros first", extendOperands);
}

/// A shift brings down the high bits of the product, which depend on the signs.
static LogicalResult checkMul(MulOp op, Checker &checker) {
  Value input = op.getInput1();
  Type result = getElementTypeOrSelf(op.getType());
  if (isUnsigned(input) && result.isInteger() &&
      result.getIntOrFloatBitWidth() <= getWidth(input) &&
      !matchPattern(op.getShift(), m_Zero()))
    return rejectAsSigned(input, checker)
        .remedy("give the result a wider type, or use a shift of 0");
  return checkNotExtended(op, checker);
}

static void saturateInWiderType(CastOp op, RewriterBase &rewriter) {
  TosaBuilder b(op, rewriter);
  IntegerType wider = getWider(op);
  auto max = IntegerAttr::get(
      wider, APInt::getLowBitsSet(wider.getWidth(), getWidth(op)));
  b.retypeResult(op.getType().clone(wider), [&](Value wide, Type type) {
    Value clamped = b.create<ClampOp>(wide.getType(), wide,
                                      IntegerAttr::get(wider, 0), max);
    return b.convert(clamped, getElementTypeOrSelf(type));
  });
}

static LogicalResult checkCast(CastOp op, Checker &checker) {
  if (!isUnsigned(op) || !isa<FloatType>(getElementTypeOrSelf(op.getInput())))
    return checkNotExtended(op, checker);
  Finding &finding = rejectUnsupported(
      checker, "values of type '{0}' would saturate as if signed",
      op.getType().getElementType());
  if (getWider(op).getWidth() > 64)
    return finding;
  return finding.repair("saturated in a wider type", saturateInWiderType);
}

/// The conversion tries to fold an op before it looks for a pattern.
static bool foldsToConstant(Operation *op, Checker &) {
  return isa_and_present<Attribute>(tryFold(op));
}

void harden::populateSignlessMeaningRules(RuleRegistry &rules) {
  rules.add(unsignedRule)
      .before(signlessPass)
      .on<AbsOp>(checkAbs)
      .on<MulOp>(checkMul)
      .onOps(opNames<ArgMaxOp, AvgPool2dOp, Conv2DOp, Conv3DOp,
                     DepthwiseConv2DOp, GreaterEqualOp, GreaterOp, MatMulOp,
                     MaximumOp, MaxPool2dOp, MinimumOp, NegateOp, ReduceMaxOp,
                     ReduceMinOp, TransposeConv2DOp>(),
             checkDataNotUnsigned)
      .unless(foldsToConstant)
      .on<CastOp>(checkCast);
}
