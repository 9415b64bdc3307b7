//===- LoweringRules.cpp - What the TOSA lowerings share ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "Legality/Tosa/StockLowering.h"
#include "Support/CheckedSize.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/ConversionUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

LogicalResult harden::checkReplacement(Value result, Type replacement,
                                       Checker &checker) {
  return result.use_empty() ? success()
                            : checkResultType(result, replacement, checker);
}

LogicalResult harden::checkPlainResult(Operation *op, Checker &checker) {
  Value result = op->getResult(0);
  return checkResultShape(
      result, cast<RankedTensorType>(result.getType()).getShape(), checker);
}

LogicalResult harden::checkAmounts(Value shape, StringRef name,
                                   Checker &checker) {
  ShapeValues amounts = getLiteralShape(shape);
  for (int64_t index : llvm::seq(amounts.getNumStored()))
    if (int64_t amount = amounts[index].value_or(0); amount < 0)
      return rejectUnsupported(
          checker, "{0}[{1}] is {2}, expected an amount that is known", name,
          index, amount);
  return success();
}

Finding &harden::offerLiteralShape(Finding &finding, Value shape,
                                   Checker &checker) {
  ShapeValues entries = evaluateShape(shape, checker);
  if (entries.getNumStored() != entries.size())
    return finding;
  SmallVector<int64_t> values;
  for (int64_t index : llvm::seq(entries.size())) {
    if (!entries[index])
      return finding;
    values.push_back(*entries[index]);
  }
  // The repair of the op that defines `shape` comes later, and a shape keeps
  // its values under any repair.
  return finding.repair("wrote the shape as a tosa.const_shape",
                        [shape, values](Operation *op, RewriterBase &rewriter) {
                          RepairBuilder builder(op, rewriter);
                          Value literal = getTosaConstShape(builder, values);
                          if (shape.getDefiningOp() == op)
                            return rewriter.replaceOp(op, literal);
                          rewriter.modifyOpInPlace(op, [&] {
                            op->replaceUsesOfWith(shape, literal);
                          });
                        });
}

CheckFn harden::literalShape(ArrayRef<Slot> slots) {
  return [slots = SmallVector<Slot, 2>(slots)](
             Operation *op, Checker &checker) -> LogicalResult {
    for (const Slot &slot : slots)
      if (Value shape = op->getOperand(slot.index);
          !matchPattern(shape, m_Constant()))
        return offerLiteralShape(
            rejectUnsupported(checker, "{0} is not a constant", slot.name),
            shape, checker);
    return success();
  };
}

Finding &harden::rejectPair(StringRef first, StringRef second,
                            bool isFirstConstant, Checker &checker) {
  if (!isFirstConstant)
    std::swap(first, second);
  return rejectUnsupported(checker, "{0} is a constant, but {1} is not", first,
                           second);
}

static void roundOnce(Operation *op, RewriterBase &rewriter) {
  rewriter.modifyOpInPlace(op, [&] {
    op->setAttr(
        "rounding_mode",
        RoundingModeAttr::get(op->getContext(), RoundingMode::SINGLE_ROUND));
  });
}

LogicalResult harden::checkExactRounding(Operation *op, Checker &checker) {
  if (op->getAttrOfType<RoundingModeAttr>("rounding_mode").getValue() !=
      RoundingMode::INEXACT_ROUND)
    return success();
  return rejectUnsupported(checker, "rounding_mode is INEXACT_ROUND")
      .repair("made it SINGLE_ROUND", roundOnce);
}

/// The specification allows another zero point than 0 only for 8-bit integers.
static bool isComputedZero(Value zeroPoint) {
  return !matchPattern(zeroPoint, m_Constant()) &&
         !getElementTypeOrSelf(zeroPoint).isInteger(8) &&
         !isUnsignedData(zeroPoint);
}

static void makeZeroPointsZero(Operation *op, RewriterBase &rewriter) {
  for (OpOperand &zeroPoint : op->getOpOperands().take_back(2)) {
    if (!isComputedZero(zeroPoint.get()))
      continue;
    Value zero = RepairBuilder(op, rewriter)
                     .makeZero(RankedTensorType::get(
                         {1}, getElementTypeOrSelf(zeroPoint.get())));
    rewriter.modifyOpInPlace(op, [&] { zeroPoint.set(zero); });
  }
}

bool harden::offerZeroZeroPoints(Operation *op, Finding &finding) {
  if (llvm::none_of(op->getOperands().take_back(2), isComputedZero))
    return false;
  finding.repair("made it 0, the only value that TOSA allows for its type",
                 makeZeroPointsZero);
  return true;
}

static void computeOnSignless(Operation *op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  SmallVector<Value> operands(op->getOperands());
  Type from = getScalarType(operands.front());
  Type to = getScalarType(op->getResult(0));
  Type element = from;
  if (isUnsignedData(operands.front()))
    element = builder.getIntegerType(2 * from.getIntOrFloatBitWidth());
  operands.front() = builder.convertElements(operands.front(), element);
  builder.replaceByConverted(
      builder.cloneWith(operands, from == to ? element : to));
}

void harden::offerSignlessData(Operation *op, Finding &finding) {
  Value input = op->getOperand(0), result = op->getResult(0);
  if (areComputable({input, result}) && getScalarType(input).isInteger() &&
      getScalarType(result).isInteger() &&
      !getElementTypeOrSelf(input).isSignlessInteger())
    finding.repair("made it work on signless integers", computeOnSignless);
}

static void accumulateInResult(Operation *op, RewriterBase &rewriter) {
  rewriter.modifyOpInPlace(op, [&] {
    op->setAttr("acc_type",
                TypeAttr::get(getElementTypeOrSelf(op->getResult(0))));
  });
  lowerWithStock(op, rewriter);
}

void harden::offerWideAccumulator(Operation *op, Finding &finding) {
  Type result = getElementTypeOrSelf(op->getResult(0));
  auto fits = [&](Type type) {
    return extendsTo(getElementTypeOrSelf(type), result);
  };
  if (result.isSignlessIntOrFloat() &&
      fits(op->getAttrOfType<TypeAttr>("acc_type").getValue()) &&
      llvm::all_of(op->getOperandTypes(), fits))
    finding.repair("accumulated in the type of the result", accumulateInResult);
}

std::optional<int64_t> harden::findOverflowingDim(Operation *op) {
  ArrayRef<int64_t> pad = op->getAttrOfType<DenseI64ArrayAttr>("pad");
  auto input = cast<RankedTensorType>(op->getOperand(0).getType());
  for (int64_t dim = 1; dim + 1 < input.getRank(); ++dim)
    if ((CheckedSize(input.getDimSize(dim)) + pad[2 * dim - 2] +
         pad[2 * dim - 1])
            .overflows())
      return dim;
  return std::nullopt;
}

LogicalResult harden::checkPaddedSize(Operation *op, Checker &checker) {
  std::optional<int64_t> dim = findOverflowingDim(op);
  if (!dim)
    return success();
  return rejectUnsupported(
      checker,
      "dimension {0} of the input, of size {1}, overflows 64 bits when it is "
      "padded",
      *dim, cast<ShapedType>(op->getOperand(0).getType()).getDimSize(*dim));
}

bool harden::extendsTo(Type from, Type to) {
  if (from == to)
    return true;
  return from.isSignlessIntOrFloat() && to.isSignlessIntOrFloat() &&
         from.isFloat() == to.isFloat() &&
         from.getIntOrFloatBitWidth() < to.getIntOrFloatBitWidth();
}
