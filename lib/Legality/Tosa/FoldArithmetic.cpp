//===- FoldArithmetic.cpp - Vetoes on arithmetic --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/FoldSupport.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"

#include <functional>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

/// Returns whether `value` is a constant with an element that satisfies
/// `predicate`, or nothing if its elements are not known.
static std::optional<bool>
anyElement(Value value, VetoChecker &checker,
           function_ref<bool(const APInt &)> predicate) {
  auto stored = StoredElements::get(checker.getConstant<ElementsAttr>(value));
  if (!stored)
    return std::nullopt;
  return llvm::any_of(llvm::seq(stored->size()),
                      [&](int64_t i) { return predicate((*stored)[i]); });
}

static std::optional<bool>
anyFloat(Value value, VetoChecker &checker,
         function_ref<bool(const APFloat &)> predicate) {
  auto type = cast<FloatType>(getElementTypeOrSelf(value));
  return anyElement(value, checker, [&](const APInt &bits) {
    return predicate(APFloat(type.getFloatSemantics(), bits));
  });
}

static bool hasRankedOperands(Operation *op) {
  return isa<RankedTensorType>(op->getOperand(0).getType()) &&
         isa<RankedTensorType>(op->getOperand(1).getType()) &&
         isa<RankedTensorType>(op->getResult(0).getType());
}

/// Returns the shift that the folder of `op` uses, or nothing if it gives up.
static std::optional<int64_t> getShift(MulOp op, VetoChecker &checker) {
  if (!getElementTypeOrSelf(op.getType()).isInteger(32))
    return 0;
  auto stored =
      StoredElements::get(checker.getConstant<ElementsAttr>(op.getShift()));
  if (!stored)
    return std::nullopt;
  return (*stored)[0].trySExtValue();
}

//===----------------------------------------------------------------------===//
// Identities: x + 0, x - 0 and x * 1
//===----------------------------------------------------------------------===//

static bool isIdentity(Operation *op, Value operand, VetoChecker &checker) {
  auto mul = dyn_cast<MulOp>(op);
  if (!mul)
    return isZeroSplat(operand, checker);
  DenseElementsAttr splat = getSplat(operand, checker);
  if (!splat)
    return false;
  if (isa<FloatType>(splat.getElementType()))
    return splat.getSplatValue<APFloat>().isExactlyValue(1.0);
  std::optional<int64_t> shift = getShift(mul, checker);
  APInt value = splat.getSplatValue<APInt>().sextOrTrunc(64);
  return shift && value.isPowerOf2() && value.logBase2() == *shift;
}

namespace {
/// An op that folds to its operand `kept`, as `identity` changes nothing.
struct IdentityFold {
  Value kept, identity;
};
} // namespace

static std::optional<IdentityFold> matchIdentity(Operation *op,
                                                 VetoChecker &checker) {
  if (!hasRankedOperands(op) ||
      !getElementTypeOrSelf(op->getResult(0)).isIntOrFloat())
    return std::nullopt;
  for (unsigned side : llvm::seq(isa<SubOp>(op) ? 1U : 2U)) {
    IdentityFold fold{op->getOperand(side), op->getOperand(1 - side)};
    if (fold.kept.getType() == op->getResult(0).getType() &&
        isIdentity(op, fold.identity, checker))
      return fold;
  }
  return std::nullopt;
}

constexpr Rule broadcastRule =
    Rule::veto("fold-tosa-broadcast")
        .summary("An op is not folded to an operand that it may have to "
                 "broadcast.")
        .source("The folders of `x + 0`, `x - 0` and `x * 1` compare types, "
                "but a dynamic size of `x` may be 1 at run time, and the "
                "result then has the size of the constant.")
        .remedy("give the constant size 1 where the other operand is dynamic")
        .nonLocal();

static LogicalResult checkBroadcast(Operation *op, VetoChecker &checker) {
  if (cast<ShapedType>(op->getResult(0).getType()).hasStaticShape())
    return success();
  std::optional<IdentityFold> fold = matchIdentity(op, checker);
  if (!fold)
    return success();
  ArrayRef<int64_t> kept = cast<ShapedType>(fold->kept.getType()).getShape();
  ArrayRef<int64_t> other =
      cast<ShapedType>(fold->identity.getType()).getShape();
  for (auto [dim, sizes] : llvm::enumerate(llvm::zip(kept, other)))
    if (auto [keptSize, size] = sizes;
        ShapedType::isDynamic(keptSize) && size > 1)
      return checker.reject() << "would fold to an operand whose dimension "
                              << dim << " may have to be broadcast to " << size;
  return success();
}

//===----------------------------------------------------------------------===//
// Floating-point zeros
//===----------------------------------------------------------------------===//

constexpr Rule mulZeroRule =
    Rule::veto("fold-tosa-mul-zero")
        .summary("`x * 0.0` is folded to zero only if `x` is known to be "
                 "finite.")
        .source("TOSA's MUL gives NaN for a NaN or an infinity times zero. The "
                "folder gives zero for every `x`.")
        .remedy("write the zero constant in the place of the product")
        .nonLocal();

constexpr Rule signedZeroRule =
    Rule::veto("fold-tosa-signed-zero")
        .summary("Arithmetic on constants gives a zero of the right sign.")
        .source("TOSA has signed zeros: `-0.0 + 0.0` is 0.0, and `-1.0 * 0.0` "
                "is -0.0. The folders return one operand unchanged.")
        .remedy("write the result as a constant")
        .nonLocal();

constexpr Rule addZeroRule =
    Rule::veto("fold-tosa-add-zero")
        .summary("`x + 0.0` is kept if `x` may be -0.0 at run time.")
        .source("The sum is 0.0 then, and the folder gives `x`.")
        .remedy("add -0.0, which changes no value")
        .nonLocal();

/// Returns the other operand if `op` folds to a floating-point zero operand.
static Value matchZeroProduct(MulOp op, VetoChecker &checker) {
  if (!isa<FloatType>(getElementTypeOrSelf(op.getType())) ||
      !op.getType().hasStaticShape() || !hasRankedOperands(op))
    return nullptr;
  for (unsigned side : {0, 1}) {
    Value other = op->getOperand(1 - side);
    if (other.getType() == op.getType() &&
        isZeroSplat(op->getOperand(side), checker))
      return other;
  }
  return nullptr;
}

static LogicalResult checkMulZero(MulOp op, VetoChecker &checker) {
  Value other = matchZeroProduct(op, checker);
  if (!other)
    return success();
  std::optional<bool> nonFinite =
      anyFloat(other, checker, [](const APFloat &x) { return !x.isFinite(); });
  if (nonFinite.value_or(true))
    return checker.reject()
           << "would fold to zero, but the other operand "
           << (nonFinite ? "holds" : "may hold") << " a NaN or an infinity";
  return success();
}

static LogicalResult checkProductSign(MulOp op, VetoChecker &checker) {
  Value other = matchZeroProduct(op, checker);
  if (other &&
      anyFloat(other, checker, std::mem_fn(&APFloat::isNegative)) == true)
    return checker.reject()
           << "would fold to a zero of the wrong sign, as the other operand "
              "holds a negative number";
  return success();
}

/// Returns the operand that `op` folds to, if that is wrong for -0.0.
static Value matchZeroSum(Operation *op, VetoChecker &checker) {
  if (!isa<FloatType>(getElementTypeOrSelf(op->getResult(0))))
    return nullptr;
  std::optional<IdentityFold> fold = matchIdentity(op, checker);
  if (!fold)
    return nullptr;
  APFloat zero = getSplat(fold->identity, checker).getSplatValue<APFloat>();
  return zero.isNegative() == isa<SubOp>(op) ? fold->kept : nullptr;
}

static LogicalResult checkConstantSum(Operation *op, VetoChecker &checker) {
  Value kept = matchZeroSum(op, checker);
  if (kept && anyFloat(kept, checker, std::mem_fn(&APFloat::isNegZero)) == true)
    return checker.reject() << "would fold to an operand that holds -0.0 where "
                               "the result is 0.0";
  return success();
}

static LogicalResult checkRuntimeSum(Operation *op, VetoChecker &checker) {
  Value kept = matchZeroSum(op, checker);
  if (kept && !checker.getConstant(kept))
    return checker.reject() << "would fold to an operand that may hold -0.0 "
                               "where the result is 0.0";
  return success();
}

//===----------------------------------------------------------------------===//
// Integer widths
//===----------------------------------------------------------------------===//

constexpr Rule mulWidthRule =
    Rule::veto("fold-tosa-mul-width")
        .summary("A product of integer constants is computed in the width of "
                 "the result.")
        .source("TOSA's MUL extends its operands first. The folder multiplies "
                "in their own width and pads with zeros, so `i8` 100 by 100 "
                "gives `i32` 16, and -2 by 3 gives 250.")
        .remedy("cast the operands to the type of the result")
        .nonLocal();

static LogicalResult checkMulWidth(MulOp op, VetoChecker &checker) {
  auto from = dyn_cast<IntegerType>(getElementTypeOrSelf(op.getInput1()));
  auto to = dyn_cast<IntegerType>(getElementTypeOrSelf(op.getType()));
  if (!from || !to || from.getWidth() == to.getWidth() ||
      !hasRankedOperands(op))
    return success();
  DenseElementsAttr lhs = getSplat(op.getInput1(), checker);
  DenseElementsAttr rhs = getSplat(op.getInput2(), checker);
  // With a shift, the folder works in 64 bits.
  if (!lhs || !rhs || getShift(op, checker) != 0)
    return success();

  APSInt a(lhs.getSplatValue<APInt>(), from.isUnsigned());
  APSInt b(rhs.getSplatValue<APInt>(), from.isUnsigned());
  APSInt product = a.extOrTrunc(to.getWidth()) * b.extOrTrunc(to.getWidth());
  APInt folded = (a * b).zextOrTrunc(to.getWidth());
  // The folder stores `i1` true as a byte of ones.
  if (folded == product && (from.getWidth() > 1 || product.isZero()))
    return success();
  return checker.reject() << "would fold " << toString(a, 10) << " * "
                          << toString(b, 10) << " in " << from
                          << ", but the product in " << to << " is "
                          << toString(product, 10);
}

constexpr Rule negateRule =
    Rule::veto("fold-tosa-negate-saturation")
        .summary("Two integer negations cancel only if the first cannot "
                 "saturate.")
        .source("TOSA's NEGATE clips, so `i8` -128 becomes 127 and then -127. "
                "In 32 bits and more that overflow is undefined, and the pair "
                "is kept only for a constant that holds the lowest value.")
        .remedy("remove the pair of negations if the lowest value cannot occur")
        .nonLocal();

static LogicalResult checkNegatePair(NegateOp op, VetoChecker &checker) {
  auto type = dyn_cast<IntegerType>(getStorageType(op.getInput1()));
  if (!type)
    return success();
  auto inner = checker.getProducer<NegateOp>(op.getInput1());
  if (!inner)
    return success();
  for (Value zeroPoint : {op.getInput1Zp(), op.getOutputZp(),
                          inner.getInput1Zp(), inner.getOutputZp()})
    if (anyElement(zeroPoint, checker, std::not_fn(&APInt::isZero)) != false)
      return success();

  std::optional<bool> saturates =
      anyElement(inner.getInput1(), checker, [&](const APInt &x) {
        return type.isUnsigned() ? !x.isZero() : x.isMinSignedValue();
      });
  if (!saturates.value_or(type.isUnsigned() || type.getWidth() < 32))
    return success();
  return checker.reject() << "would cancel a negation that "
                          << (saturates ? "saturates" : "may saturate")
                          << " in " << type;
}

void harden::populateTosaArithmeticVetoes(RuleRegistry &rules) {
  rules.add(broadcastRule).beforeFold<AddOp, SubOp, MulOp>(checkBroadcast);
  rules.add(mulZeroRule).beforeFold<MulOp>(checkMulZero);
  rules.add(signedZeroRule)
      .beforeFold<AddOp, SubOp>(checkConstantSum)
      .beforeFold<MulOp>(checkProductSign);
  rules.add(addZeroRule).beforeFold<AddOp, SubOp>(checkRuntimeSum);
  rules.add(mulWidthRule).beforeFold<MulOp>(checkMulWidth);
  rules.add(negateRule).beforeFold<NegateOp>(checkNegatePair);
}
