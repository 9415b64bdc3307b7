//===- TosaToArith.cpp - Preconditions of tosa-to-arith -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

static void lowerToStorage(ConstOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  builder.replace(builder.toStorage(op));
}

static LogicalResult checkConstantType(ConstOp op, Checker &checker) {
  if (op->use_empty() || op.getType() == op.getValues().getType())
    return success();
  Finding &finding =
      rejectUnsupported(
          checker, "the result is declared as '{0}', but is built as '{1}'",
          op.getType(), op.getValues().getType())
          .remedy("give the constant the type of its values");
  if (isa<DenseIntElementsAttr>(op.getValues()) &&
      areComputable(op.getOutput()) &&
      !op.getType().getElementType().isInteger())
    finding.repair("built the stored values, and cast them", lowerToStorage);
  return finding;
}

static unsigned getWidth(Value value) {
  return getElementTypeOrSelf(value).getIntOrFloatBitWidth();
}

static bool uses32Bits(ApplyScaleOp op, Checker &checker) {
  return getWidth(op.getValue()) <= 32 &&
         checker.getPassOption("use-32-bit") == "true";
}

/// The 64-bit pattern always gives i32.
static LogicalResult checkScaledType(ApplyScaleOp op, Checker &checker) {
  constexpr TypeClass i32 = {
      [](Type type) { return type.isSignlessInteger(32); }, "i32"};
  if (op->use_empty() || uses32Bits(op, checker))
    return success();
  return checkElementType(op.getOutput(), "the result", i32, checker);
}

static LogicalResult checkScaleWidths(ApplyScaleOp op, Checker &checker) {
  unsigned value = getWidth(op.getValue());
  unsigned multiplier = getWidth(op.getMultiplier());
  if (!uses32Bits(op, checker)) {
    if (value <= 64 && multiplier < 64)
      return success();
    return rejectUnsupported(
        checker,
        "the value and the multiplier have {0} and {1} bits, "
        "expected at most 64 and 63",
        value, multiplier);
  }
  if (value != 32 || multiplier != 32)
    return rejectUnsupported(
        checker,
        "the value and the multiplier have {0} and {1} bits, "
        "expected 32 with use-32-bit",
        value, multiplier);
  constexpr TypeClass upToI32 = {[](Type type) {
                                   return type.isSignlessInteger() &&
                                          type.getIntOrFloatBitWidth() <= 32;
                                 },
                                 "a signless integer of at most 32 bits"};
  return checkElementType(op.getOutput(), "the result", upToI32, checker);
}

/// The patterns build splats of the result's shape, and broadcast nothing.
static LogicalResult checkUniformShape(ApplyScaleOp op, Checker &checker) {
  auto result = dyn_cast<ShapedType>(op.getType());
  if (!result)
    return success();
  for (Value value : op->getOperands())
    if (Type built = result.clone(getElementTypeOrSelf(value));
        value.getType() != built)
      return rejectUnsupported(
                 checker, "an operand has type '{0}', but is used as '{1}'",
                 value.getType(), built)
          .remedy("give the operands and the result one shape");
  return success();
}

constexpr Rule zeroShiftRule =
    Rule::precondition("lower-tosa-zero-shift")
        .summary("The shift of an `apply_scale` in a loop is not 0 where it is "
                 "lowered with `use-32-bit`.")
        .source(
            "`tosa-to-linalg` makes an `apply_scale` of a `mul` whose shift "
            "is not constant, and that may be 0. The 32-bit pattern then "
            "shifts by 32 and by -1, which gives poison.")
        .remedy("make the shift a constant, or leave out 'use-32-bit'")
        .repair("A shift of 0 selects the plain product.")
        .nonLocal();

static void selectProduct(ApplyScaleOp op, RewriterBase &rewriter) {
  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  Value shift = op.getShift();
  Value one = arith::ConstantIntOp::create(b, shift.getType(), 1);
  Value scaled = ApplyScaleOp::create(
      b, op.getType(), op.getValue(), op.getMultiplier(),
      arith::MaxUIOp::create(b, shift, one), op.getRoundingMode());
  Value isZero =
      arith::CmpIOp::create(b, arith::CmpIPredicate::ult, shift, one);
  Value product = arith::MulIOp::create(b, op.getValue(), op.getMultiplier());
  rewriter.replaceOpWithNewOp<arith::SelectOp>(op, isZero, product, scaled);
}

static bool mayBeZero(Value shift) {
  if (auto maximum = shift.getDefiningOp<arith::MaxUIOp>())
    shift = maximum.getRhs();
  if (auto element = dyn_cast<BlockArgument>(shift))
    if (auto loop =
            dyn_cast<linalg::GenericOp>(element.getOwner()->getParentOp()))
      shift = loop->getOperand(element.getArgNumber());
  if (auto stored = StoredElements::get(getConstantElements(shift)))
    return llvm::any_of(llvm::seq(stored->size()),
                        [&](int64_t i) { return (*stored)[i].isZero(); });
  return !matchPattern(shift, m_NonZero());
}

static LogicalResult checkZeroShift(ApplyScaleOp op, Checker &checker) {
  // The op that is written by hand has a shift of at least 2 by its contract.
  if (!uses32Bits(op, checker) || !op.getType().isSignlessInteger(32) ||
      op.getRoundingMode() != RoundingMode::SINGLE_ROUND ||
      isa<FunctionOpInterface>(op->getParentOp()) || !mayBeZero(op.getShift()))
    return success();
  return checker.reject().repair("selected the product for that case",
                                 selectProduct)
         << "has a shift that may be 0";
}

/// Without its option, the pass leaves `apply_scale` alone.
static bool isLeftAlone(Operation *op, Checker &checker) {
  return isa<ApplyScaleOp>(op) &&
         checker.getPassOption("include-apply-rescale") != "true";
}

void harden::populateTosaToArithRules(RuleRegistry &rules) {
  PassRules pass(rules, "tosa-to-arith", isLeftAlone);
  pass.explains(resultTypeRule)
      .creates<arith::ArithDialect, tensor::TensorDialect>()
      .on<ConstOp>(checkConstantType);
  pass.explains(roundingModeRule).on<ApplyScaleOp>(checkExactRounding);
  // The pattern builds its splats before it finds that it has the wrong type.
  if (hasAssertions())
    pass.stops(staticShapeRule).on<ApplyScaleOp>(staticShape(theResult));
  pass.explains(elementTypeRule).on<ApplyScaleOp>(checkScaledType);
  pass.stops(elementTypeRule)
      .on<ApplyScaleOp>(elementType(everyOperand, signlessIntegers));
  pass.stops(elementTypeRule).on<ApplyScaleOp>(checkScaleWidths);
  pass.stops(staticShapeRule).on<ApplyScaleOp>(staticShape(theResult));
  pass.stops(resultTypeRule).on<ApplyScaleOp>(checkUniformShape);
  pass.stops(zeroShiftRule).on<ApplyScaleOp>(checkZeroShift);
}
