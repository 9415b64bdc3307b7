//===- UndefinedOperands.cpp - Operands that cannot be run ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The specification leaves the result of these ops unpredictable, and the ops
// verify. Once lowered, they read or write out of bounds, trap, or give poison.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tosa/Tensors.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Support/ConstantSummary.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;
using namespace mlir::tosa;

constexpr Rule constantRangeRule =
    Rule::precondition("lower-tosa-constant-range")
        .summary("A constant index is in bounds, a constant divisor is not 0, "
                 "and a constant shift is less than the bit width, in an op "
                 "that runs whenever its function does.")
        .source("The `REQUIRE`s of GATHER, SCATTER, INTDIV, MUL, RESCALE and "
                "the shifts in the TOSA specification. The lowerings check "
                "none of them.")
        .remedy("correct the constant")
        .nonLocal();

/// Returns what is known of the operand `index`. Nothing is known under control
/// flow, where a test of the same constant may keep the op from running.
static ConstantSummary summarize(Operation *op, unsigned index,
                                 Checker &checker) {
  if (!isa_and_present<FunctionOpInterface>(op->getParentOp()) ||
      !op->getBlock()->isEntryBlock())
    return {};
  return checker.getCache<ConstantSummaries>().get(op->getOperand(index));
}

/// Tests that the operand `index`, if it is a constant, is from 0 to `max`.
static LogicalResult checkRange(Operation *op, unsigned index, StringRef name,
                                int64_t max, Checker &checker) {
  ConstantSummary summary = summarize(op, index, checker);
  bool isSigned = !getStorageType(op->getOperand(index)).isUnsignedInteger();
  const auto &range = isSigned ? summary.signedRange : summary.unsignedRange;
  if (!range)
    return success();
  bool isNegative = isSigned && range->min.isNegative();
  if (!isNegative && range->max.ule(max))
    return success();
  return rejectUnsupported(
      checker, "{0} holds {1}, expected 0 to {2}", name,
      llvm::toString(isNegative ? range->min : range->max, 10, isSigned), max);
}

static LogicalResult checkIndices(Operation *op, Checker &checker) {
  int64_t size = getSize(op->getOperand(0), 1);
  return checkRange(op, 1, "indices",
                    ShapedType::isStatic(size) ? size - 1 : INT64_MAX, checker);
}

static LogicalResult checkDivisor(IntDivOp op, Checker &checker) {
  if (!summarize(op, 1, checker).hasZero)
    return success();
  return rejectUnsupported(checker, "the divisor holds 0");
}

static LogicalResult checkBitShift(Operation *op, Checker &checker) {
  auto type = dyn_cast<IntegerType>(getStorageType(op->getOperand(0)));
  return type ? checkRange(op, 1, "input2", int64_t(type.getWidth()) - 1,
                           checker)
              : success();
}

static LogicalResult checkMulShift(MulOp op, Checker &checker) {
  return checkRange(op, 2, "the shift", 63, checker);
}

/// Stock gives 0 for a constant shift above 63, which front ends rely on.
static LogicalResult checkRescaleShift(RescaleOp op, Checker &checker) {
  return checkRange(op, 2, "the shift", INT8_MAX, checker);
}

void harden::addUndefinedOperandRules(PassRules &pass) {
  pass.stops(constantRangeRule)
      .on<GatherOp>(checkIndices)
      .on<IntDivOp>(checkDivisor)
      .on<ArithmeticRightShiftOp, LogicalLeftShiftOp, LogicalRightShiftOp>(
          checkBitShift)
      .on<MulOp>(checkMulShift)
      .on<RescaleOp>(checkRescaleShift);
}

void harden::addScatterIndexRule(PassRules &pass) {
  pass.stops(constantRangeRule).on<ScatterOp>(checkIndices);
}
