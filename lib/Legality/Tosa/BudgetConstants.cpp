//===- BudgetConstants.cpp - The cost of huge TOSA constants --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Budgets.h"
#include "Legality/Tosa/FoldSupport.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/Constants.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

static LogicalResult checkScan(Checker &checker, Operation *op,
                               Attribute constant) {
  return checkBudget(checker, op, "would read", countImplicitElements(constant),
                     "elements one by one");
}

//===----------------------------------------------------------------------===//
// tosa-layerwise-constant-fold
//===----------------------------------------------------------------------===//

/// Returns the constant that the reduction `op` would be folded over, or null.
static ElementsAttr getReducedConstant(Operation *op) {
  auto input = op->getOperand(0).getDefiningOp<ConstOp>();
  if (!input || !isa<IntegerType>(input.getValues().getElementType()) ||
      !cast<ShapedType>(op->getResult(0).getType()).hasStaticShape())
    return {};
  return input.getValues();
}

static LogicalResult checkReductionInput(Operation *op, VetoChecker &checker) {
  return checkScan(checker, op, getReducedConstant(op));
}

static LogicalResult checkReductionResult(Operation *op, VetoChecker &checker) {
  if (countImplicitElements(getReducedConstant(op)) == 0)
    return success();
  return checkBudget(checker, op, "would fold to a constant of",
                     countElements(op->getResult(0).getType()), "elements");
}

static LogicalResult checkFoldedInput(Operation *op, VetoChecker &checker) {
  return checkExpansion(checker, op, getConstantElements(op->getOperand(0)));
}

//===----------------------------------------------------------------------===//
// Passes that cannot skip the op
//===----------------------------------------------------------------------===//

static LogicalResult checkRescale(RescaleOp op, Checker &checker) {
  if (failed(checkExpansion(checker, op, getSplat(op.getMultiplier()))))
    return failure();
  return checkExpansion(checker, op, getSplat(op.getShift()));
}

/// The search for duplicates copies one batch of indices at a time, and a splat
/// ends it in the first batch that has two.
static LogicalResult checkScatter(ScatterOp op, Checker &checker) {
  SplatElementsAttr indices = getSplat(op.getIndices());
  if (!indices || indices.getType().getRank() != 2 ||
      checker.getPassOption("strict-op-spec-alignment") != "true")
    return success();
  ArrayRef<int64_t> shape = indices.getType().getShape();
  return checkBudget(checker, op, "would search for duplicates among",
                     countElements(shape[1] > 1 ? shape.take_back() : shape),
                     "indices");
}

//===----------------------------------------------------------------------===//
// The narrowing passes
//===----------------------------------------------------------------------===//

constexpr StringLiteral narrowIntegers = "tosa-narrow-i64-to-i32";
constexpr StringLiteral narrowFloats = "tosa-narrow-f64-to-f32";

/// Returns whether the pass tests each element of a constant of `type` for a
/// loss. It stops at the first one.
static bool isTestedForLoss(Type type, Checker &checker) {
  Type element = getElementTypeOrSelf(type);
  StringRef pass = checker.getPassName();
  return ((pass == narrowIntegers && element.isInteger(64)) ||
          (pass == narrowFloats && element.isF64())) &&
         checker.getPassOption("aggressive-rewrite") != "true";
}

static bool fitsIn32Bits(SplatElementsAttr splat) {
  if (splat.getElementType().isInteger())
    return splat.getSplatValue<APInt>().isSignedIntN(32);
  bool losesInfo = false;
  splat.getSplatValue<APFloat>().convert(
      APFloat::IEEEsingle(), APFloat::rmNearestTiesToEven, &losesInfo);
  return !losesInfo;
}

static LogicalResult checkNarrowing(ConstOp op, Checker &checker) {
  auto splat = dyn_cast<SplatElementsAttr>(op.getValues());
  if (!splat || !isTestedForLoss(splat.getType(), checker) ||
      !fitsIn32Bits(splat))
    return success();
  return checkScan(checker, op, splat);
}

/// Returns whether `op` folds to a splat that none of its operands is.
static bool foldsToNewSplat(Operation *op, VetoChecker &checker) {
  // Its types alone decide.
  if (auto argMax = dyn_cast<ArgMaxOp>(op)) {
    TensorType input = argMax.getInput().getType();
    return input.hasStaticShape() && argMax.getAxis() < input.getRank() &&
           input.getDimSize(argMax.getAxis()) == 1;
  }
  Value input = op->getOperand(0);
  if (isa<CastOp>(op))
    return getSplat(input, checker) != nullptr;
  Value other = op->getOperand(1);
  return (getSplat(input, checker) && getSplat(other, checker)) ||
         (isa<MulOp>(op) &&
          (isZeroSplat(input, checker) || isZeroSplat(other, checker)));
}

/// The conversion folds an op first, and then narrows the constant.
static LogicalResult checkNarrowedFold(Operation *op, VetoChecker &checker) {
  Type type = op->getResult(0).getType();
  if (!isTestedForLoss(type, checker) || !foldsToNewSplat(op, checker))
    return success();
  return checkBudget(checker, op, "would fold to a splat and read",
                     countElements(type), "elements one by one");
}

void harden::populateTosaConstantBudgets(RuleRegistry &rules) {
  constexpr auto reductions =
      opNames<ReduceAllOp, ReduceAnyOp, ReduceMaxOp, ReduceMinOp,
              ReduceProductOp, ReduceSumOp>();
  rules.add(scannedElementsBudget)
      .beforePatternOn("ReduceConstantOptimization", reductions,
                       checkReductionInput)
      .beforeFoldOf(opNames<AddOp, ArgMaxOp, CastOp, MulOp, SubOp>(),
                    checkNarrowedFold)
      .before({narrowFloats, narrowIntegers})
      .on<ConstOp>(checkNarrowing);
  rules.add(expandedElementsBudget)
      .beforePatternOn("ReduceConstantOptimization", reductions,
                       checkReductionResult)
      .beforePattern<ReciprocalOp>("TosaFoldConstantReciprocal",
                                   checkFoldedInput)
      .beforePattern<TransposeOp>("TosaFoldConstantTranspose", checkFoldedInput)
      .before({"tosa-to-linalg"})
      .on<RescaleOp>(checkRescale)
      .before({"tosa-validate"})
      .on<ScatterOp>(checkScatter);
}
