//===- InferredTypes.cpp - Sizes that trip an assertion -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Stock's verifiers count elements, and build the type that they infer for a
// result. Where MLIR has assertions, a count that overflows or a negative size
// aborts them.
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Compat/LaterTosaOps.h"
#include "Compat/OpHook.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "Dialect/Tosa/StockVerifier.h"
#include "Dialect/Tosa/Tensors.h"
#include "Dialect/Tosa/TosaRules.h"
#include "Support/CheckedSize.h"
#include "Support/Constants.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;

constexpr Rule countRule =
    Rule::guard("tosa-verified-size")
        .summary("A size or an element count that stock's verifier works out "
                 "is not negative, and fits in 64 bits.")
        .source("It infers the result type of a `reshape` and a `concat`, and "
                "counts the elements of a `reshape` and of a condition. That "
                "wraps, or aborts where MLIR has assertions.")
        .remedy("use smaller sizes, and -1 for the one that is left open")
        .nonLocal();

static bool hasTooManyElements(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type && type.hasStaticShape() &&
         CheckedSize::product(type.getShape()).overflows();
}

static LogicalResult rejectCount(StringRef name, Checker &checker) {
  return checker.reject() << "number of elements of the " << name
                          << " overflows 64 bits";
}

static LogicalResult guardReshape(tosa::ReshapeOp op, Checker &checker) {
  ShapeValues shape = getLiteralShape(op.getShape());
  if (!shape.isLiteral())
    return success();
  bool isCounted = op.getInput1().getType().hasStaticShape();
  if (hasTooManyElements(op.getInput1()))
    return rejectCount("input", checker);
  if (isCounted && hasTooManyElements(op.getOutput()))
    return rejectCount("result", checker);

  CheckedSize given = 1;
  bool isOpen = false;
  for (int64_t index : llvm::seq(shape.getNumStored())) {
    int64_t size = *shape[index];
    if (size == -1 || ShapedType::isDynamic(size))
      isOpen = true;
    else if (size >= 0)
      given = given * size;
    else if (askStock(op) != StockOutcome::Reports)
      return checker.reject() << "shape[" << index << "] is " << size
                              << ", but must be at least 0, or -1";
  }
  // The open size is the input's count, divided by a product that has wrapped.
  if (isCounted && isOpen && given.overflows() &&
      askStock(op) != StockOutcome::Reports)
    return rejectCount("result", checker);
  return success();
}

/// Its inference takes no -1, and divides the last size by that of a block.
static LogicalResult guardBlockReshape(later::ReshapeBlockScaledOp op,
                                       Checker &checker) {
  ShapeValues shape = getLiteralShape(op.getShape());
  if (!shape.isLiteral() || op.getInputs().empty() || op->getNumResults() == 0)
    return success();
  if (hasTooManyElements(op.getInput1()))
    return rejectCount("input", checker);
  if (hasTooManyElements(op.getOutput()))
    return rejectCount("result", checker);

  auto stockReports = [&] {
    return askStock(op, [&] { return OpHook::verifyAsStock(op); }) ==
           StockOutcome::Reports;
  };
  for (int64_t index : llvm::seq(shape.getNumStored()))
    if (int64_t size = *shape[index];
        size < 0 && ShapedType::isStatic(size) && !stockReports())
      return (checker.reject() << "new_value_shape[" << index << "] is " << size
                               << ", but must be at least 0")
          .remedy("write out every size");
  if (op.getInputs().size() == 1 ||
      (shape.size() != 0 && *shape[shape.size() - 1] >= 0) || stockReports())
    return success();
  return (checker.reject() << "new_value_shape has no last size from which "
                              "that of the scales would follow")
      .remedy("write out every size");
}

template <typename OpT>
static LogicalResult guardRows(OpT op, Checker &checker) {
  std::optional<int64_t> count = getScalarInteger(op.getRowCount());
  if (count <= 0 ||
      !(CheckedSize(getSize(op.getIndices(), 1)) * *count).overflows())
    return success();
  return checker.reject() << "size of result dimension 1 overflows 64 bits";
}

static LogicalResult guardConcat(tosa::ConcatOp op, Checker &checker) {
  int64_t axis = op.getAxisAttr().getInt();
  CheckedSize sum = 0;
  for (Value input : op.getInput1()) {
    int64_t size = getSize(input, axis);
    if (ShapedType::isDynamic(size))
      return success();
    sum = sum + size;
  }
  if (!sum.overflows() || askStock(op) == StockOutcome::Reports)
    return success();
  return checker.reject() << "size of result dimension " << axis
                          << " overflows 64 bits";
}

static LogicalResult guardBranch(tosa::IfOp op, Checker &checker) {
  return hasTooManyElements(op.getCondition())
             ? rejectCount("condition", checker)
             : success();
}

static LogicalResult guardLoop(tosa::WhileOp op, Checker &checker) {
  for (Block &block : op.getCondGraph())
    if (!block.empty() &&
        llvm::any_of(block.back().getOperands(), [](Value value) {
          return value && hasTooManyElements(value);
        }))
      return rejectCount("condition", checker);
  return success();
}

/// The verifiers of its reads and writes build the type of a variable.
static LogicalResult guardVariable(tosa::VariableOp op, Checker &checker) {
  if (!TensorType::isValidElementType(op.getType()))
    return checker.reject()
           << "type " << op.getType() << " is not an element type";
  if (std::optional<StoredElements> sizes =
          StoredElements::get(op.getVarShape()))
    for (int64_t index : llvm::seq(sizes->size()))
      if (APInt size = (*sizes)[index];
          size.slt(-1) && !size.isMinSignedValue())
        return checker.reject()
               << "var_shape[" << index << "] is " << size.getSExtValue()
               << ", but must be at least 0, or -1";
  return success();
}

/// A transpose of that many elements is valid. Stock does not count them if a
/// size is dynamic, and compares the other sizes all the same.
static LogicalResult verifyTranspose(tosa::TransposeOp op) {
  ArrayRef<int64_t> sizes = getSizes(op.getInput1());
  if (sizes.size() < 2 ||
      (!hasTooManyElements(op.getInput1()) && !hasTooManyElements(op)))
    return op.verify();
  return success(llvm::all_of(llvm::seq(2), [&](int hidden) {
    SmallVector<int64_t> shape(sizes);
    shape[hidden] = ShapedType::kDynamic;
    return succeeded(verifyCopy(op, Type(op.getInput1().getType().clone(shape)),
                                op->getResultTypes()));
  }));
}

void harden::populateTosaInferredTypeRules(RuleRegistry &rules) {
  rules.replaceVerifier<tosa::TransposeOp, verifyTranspose>();
  rules.add(countRule)
      .on<tosa::ReshapeOp>(guardReshape)
      .on<later::ReshapeBlockScaledOp>(guardBlockReshape)
      .on<later::RowGatherOp, later::RowGatherBlockScaledOp>(
          [](auto op, Checker &checker) { return guardRows(op, checker); })
      .on<tosa::ConcatOp>(guardConcat)
      .on<tosa::IfOp>(guardBranch)
      .on<tosa::WhileOp>(guardLoop);
  if (hasAssertions())
    rules.add(countRule).on<tosa::VariableOp>(guardVariable);
}
