//===- LoweringRules.cpp - What the TOSA lowerings share ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

StringRef harden::getLoweringPass(Operation *op) {
  if (isa<AvgPool2dOp, Conv2DOp, Conv3DOp, DepthwiseConv2DOp, MatMulOp,
          MaxPool2dOp, TransposeOp>(op))
    return "tosa-to-linalg-named";
  if (isa<IfOp, ScatterOp, WhileOp, YieldOp>(op))
    return "tosa-to-scf";
  if (isa<VariableReadOp, VariableWriteOp>(op))
    return "tosa-to-mlprogram";
  return {};
}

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

LogicalResult harden::checkPair(Value first, StringRef firstName, Value second,
                                StringRef secondName, bool (*isConstant)(Value),
                                Checker &checker) {
  if (isConstant(first) == isConstant(second))
    return success();
  if (isConstant(second)) {
    std::swap(first, second);
    std::swap(firstName, secondName);
  }
  return rejectUnsupported(checker, "{0} is a constant, but {1} is not",
                           firstName, secondName);
}

LogicalResult harden::checkFinite(Operation *op, Checker &checker) {
  auto type = dyn_cast<FloatType>(getElementTypeOrSelf(op->getOperand(0)));
  if (!type || !APFloat::semanticsHasInf(type.getFloatSemantics()))
    return success();
  return rejectUnsupported(
      checker,
      "the search starts from a finite '{0}', which {1}inf never "
      "replaces",
      Type(type), isa<ReduceMinOp>(op) ? "+" : "-");
}
