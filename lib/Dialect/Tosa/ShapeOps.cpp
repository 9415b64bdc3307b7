//===- ShapeOps.cpp - Ops that compute a !tosa.shape ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/LaterTosaOps.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "Dialect/Tosa/TosaRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/Sequence.h"

#include <algorithm>

using namespace mlir;
using namespace mlir::harden;

constexpr Rule resultLengthRule =
    Rule::invariant("tosa-shape-result-length")
        .summary("The type of a shape gives the number of entries that it is "
                 "made of.")
        .source("The documentation of `tosa.const_shape` and "
                "`tosa.concat_shape`. Stock lets an empty shape hold one "
                "value, and adds lengths in 32 bits.")
        .remedy("correct the result type; an empty shape is "
                "dense<> : tensor<0xindex>");

constexpr Rule domainRule =
    Rule::invariant("tosa-shape-op-domain")
        .summary("A shape is divided only by positive numbers, a logarithm is "
                 "taken only of those, and an exponent is not negative.")
        .source("The documentation of the shape ops: they run at compile time, "
                "and have no integer result otherwise.")
        .remedy("bound the operand with tosa.max_shape")
        .nonLocal();

constexpr Rule overflowRule =
    Rule::invariant("tosa-shape-op-overflow")
        .summary("The entries of a computed shape fit in 64 bits.")
        .source("The entries of a `!tosa.shape` have the type `index`.")
        .remedy("check the constants from which the shape is computed")
        .nonLocal();

constexpr Rule concatInputsRule =
    Rule::strict("tosa-concat-shape-inputs")
        .summary("A `concat_shape` has at least one input, and no empty one.")
        .source("CONCAT in the TOSA specification needs an input. Stock takes "
                "an empty list for `concat_shape`. Later releases of MLIR "
                "refuse an empty input.")
        .remedy("drop the empty input, or use an empty tosa.const_shape");

constexpr Rule assertionRule =
    Rule::strict("tosa-asserted-shape")
        .summary(
            "The shapes of an `assert_equal_shape` are equal, or broadcast "
            "if it allows that.")
        .source(
            "The `ERROR_IF`s of ASSERT_EQUAL_SHAPE in the draft of TOSA 1.1. "
            "Stock compares only the lengths, and upstream's tests assert "
            "unequal shapes. MLIR 22 has no such op.")
        .remedy("correct the sizes from which the shapes are computed")
        .nonLocal();

static LogicalResult checkResultLength(Value result, int64_t length,
                                       Checker &checker) {
  if (length == getShapeLength(result))
    return success();
  return checker.reject() << "gives a shape of length " << length
                          << ", but its result type is " << result.getType();
}

static LogicalResult checkConstLength(tosa::ConstShapeOp op, Checker &checker) {
  return checkResultLength(op.getOutput(),
                           op.getValuesAttr().getType().getDimSize(0), checker);
}

static LogicalResult checkConcatLength(tosa::ConcatShapeOp op,
                                       Checker &checker) {
  int64_t length = 0;
  for (Value input : op.getInput())
    length += getShapeLength(input);
  return checkResultLength(op.getOutput(), length, checker);
}

static LogicalResult checkConcatInputs(tosa::ConcatShapeOp op,
                                       Checker &checker) {
  if (op.getInput().empty())
    return checker.reject() << "has no inputs";
  for (auto [index, input] : llvm::enumerate(op.getInput()))
    if (getShapeLength(input) == 0)
      return checker.reject() << "input #" << index << " is empty";
  return success();
}

/// The operand with a bound is the last one of each op.
static LogicalResult checkDomain(Operation *op, Checker &checker) {
  int64_t minimum = isa<tosa::Exp2ShapeOp>(op) ? 0 : 1;
  ShapeValues shape = evaluateShape(op->getOperands().back(), checker);
  for (int64_t index : llvm::seq(shape.getNumStored()))
    if (shape[index] && *shape[index] < minimum)
      return checker.reject()
             << (op->getNumOperands() == 2 ? "input2[" : "input[") << index
             << "] is " << *shape[index] << ", but must be at least "
             << minimum;
  return success();
}

static LogicalResult checkOverflow(Operation *op, Checker &checker) {
  ShapeValues lhs = evaluateShape(op->getOperands().front(), checker);
  ShapeValues rhs = evaluateShape(op->getOperands().back(), checker);
  for (int64_t index :
       llvm::seq(std::max(lhs.getNumStored(), rhs.getNumStored()))) {
    if (!lhs[index] || !rhs[index] ||
        (isa<tosa::Exp2ShapeOp>(op) && *lhs[index] < 0))
      continue;
    if (!applyShapeOp(op, *lhs[index], *rhs[index]))
      return checker.reject()
             << "entry " << index << " of the result overflows 64 bits";
  }
  return success();
}

static LogicalResult checkAssertion(later::AssertEqualShapeOp op,
                                    Checker &checker) {
  ShapeValues lhs = evaluateShape(op.getInput1(), checker);
  ShapeValues rhs = evaluateShape(op.getInput2(), checker);
  for (int64_t index :
       llvm::seq(std::max(lhs.getNumStored(), rhs.getNumStored()))) {
    ShapeValues::Entry left = lhs[index], right = rhs[index];
    if (left && right && left != right &&
        !(op.getAllowBroadcast() && (left == 1 || right == 1)))
      return checker.reject() << "input1[" << index << "] is " << *left
                              << ", but input2[" << index << "] is " << *right;
  }
  return success();
}

void harden::populateTosaShapeOpRules(RuleRegistry &rules) {
  rules.add(resultLengthRule)
      .on<tosa::ConstShapeOp>(checkConstLength)
      .on<tosa::ConcatShapeOp>(checkConcatLength);
  rules.add(domainRule)
      .onOps(opNames<tosa::DivCeilShapeOp, tosa::DivFloorShapeOp,
                     tosa::Exp2ShapeOp, tosa::Log2CeilShapeOp,
                     tosa::Log2FloorShapeOp, tosa::ModShapeOp>(),
             checkDomain);
  rules.add(overflowRule)
      .onOps(opNames<tosa::AddShapeOp, tosa::Exp2ShapeOp, tosa::MulShapeOp,
                     tosa::SubShapeOp>(),
             checkOverflow);
  rules.add(concatInputsRule).on<tosa::ConcatShapeOp>(checkConcatInputs);
  rules.add(assertionRule).on<later::AssertEqualShapeOp>(checkAssertion);
}
