//===- FoldConstants.cpp - Reading and making constants -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "Legality/Tosa/FoldSupport.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/CheckedSize.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

//===----------------------------------------------------------------------===//
// Reading constants
//===----------------------------------------------------------------------===//

/// Stock's count wraps, so a huge type may have one element too.
static bool hasOneElement(TensorType type) {
  return type.hasStaticShape() && getWrappedProduct(type.getShape()) == 1;
}

/// Rejects a fold that reads the elements of `value`, if that crashes.
static LogicalResult checkIterable(Value value, StringRef name,
                                   VetoChecker &checker) {
  auto constant = checker.getConstant<ElementsAttr>(value);
  if (!constant || isIterable(constant))
    return success();
  return checker.reject() << "would read " << name
                          << ", which is not stored inline";
}

static LogicalResult checkCastStorage(CastOp op, VetoChecker &checker) {
  TensorType type = op.getInput().getType();
  if (type == op.getType() || !hasOneElement(type) ||
      !type.getElementType().isIntOrFloat() ||
      !op.getType().getElementType().isIntOrFloat())
    return success();
  return checkIterable(op.getInput(), "its input", checker);
}

static LogicalResult checkMulStorage(MulOp op, VetoChecker &checker) {
  if (!op.getType().getElementType().isInteger(32))
    return success();
  return checkIterable(op.getShift(), "its shift", checker);
}

static LogicalResult checkNegateStorage(NegateOp op, VetoChecker &checker) {
  auto inner = checker.getProducer<NegateOp>(op.getInput1());
  if (!inner)
    return success();
  for (Value zeroPoint : {op.getInput1Zp(), op.getOutputZp(),
                          inner.getInput1Zp(), inner.getOutputZp()})
    if (failed(checkIterable(zeroPoint, "a zero point", checker)))
      return failure();
  return success();
}

static LogicalResult checkSliceStorage(SliceOp op, VetoChecker &checker) {
  TensorType from = op.getInput1().getType(), to = op.getType();
  if (from == to || !from.hasRank() || !to.hasRank() ||
      !from.getElementType().isIntOrFloat())
    return success();
  Attribute constant = checker.getConstant(op.getInput1());
  if (constant && !isa<ElementsAttr>(constant))
    return checker.reject() << "would read its input, which has no elements";
  if (!hasOneElement(to))
    return success();
  return checkIterable(op.getInput1(), "its input", checker);
}

static LogicalResult checkTransposeStorage(TransposeOp op,
                                           VetoChecker &checker) {
  TensorType type = op.getType();
  if (type.getElementType().isIntOrFloat() || !type.hasStaticShape())
    return success();
  auto strings = checker.getConstant<DenseStringElementsAttr>(op.getInput1());
  if (!strings || !strings.isSplat())
    return success();
  return checker.reject() << "would read its input, which is stored as strings";
}

//===----------------------------------------------------------------------===//
// Making constants
//===----------------------------------------------------------------------===//

/// These folders build their constant whatever the result type is, and do not
/// all survive an unranked one.
static LogicalResult checkSplatResult(Operation *op, VetoChecker &checker) {
  Value result = op->getResult(0);
  if (cast<ShapedType>(result.getType()).hasStaticShape() ||
      !llvm::all_of(op->getOperands().take_front(2), [&](Value operand) {
        return operand.getType() != result.getType() &&
               getSplat(operand, checker);
      }))
    return success();
  return checkStaticResult(result, checker);
}

/// These two decline an unranked result, and assert that any other is static.
static LogicalResult checkRankedSplatResult(Operation *op,
                                            VetoChecker &checker) {
  Value result = op->getResult(0);
  if (!hasAssertions() || !isa<RankedTensorType>(result.getType()))
    return success();
  return checkSplatResult(op, checker);
}

static LogicalResult checkReshapeSize(ReshapeOp op, VetoChecker &checker) {
  Value input = op.getInput1();
  if (input.getType() == op.getType() || !op.getType().hasStaticShape() ||
      !op.getType().getElementType().isIntOrFloat())
    return success();
  ShapeValues shape = getLiteralShape(op.getShape());
  if (shape.size() == 0 ||
      llvm::none_of(llvm::seq(shape.getNumStored()),
                    [&](int64_t dim) { return shape[dim] == -1; }))
    return success();
  auto constant = checker.getConstant<DenseElementsAttr>(input);
  if (!constant || constant.isSplat())
    return success();
  return checker.reject() << "would fold to a constant with a size of -1";
}

/// The folder of a slice of one element uses the start as an index.
static LogicalResult checkSliceStart(SliceOp op, VetoChecker &checker) {
  if (!hasOneElement(op.getType()))
    return success();
  auto constant = checker.getConstant<ElementsAttr>(op.getInput1());
  ShapeValues start = getLiteralShape(op.getStart());
  if (!constant || constant.isSplat() ||
      llvm::none_of(llvm::seq(start.getNumStored()),
                    [&](int64_t dim) { return start[dim] == -1; }))
    return success();
  return checker.reject() << "would read its input at a start of -1";
}

void harden::populateTosaConstantVetoes(RuleRegistry &rules) {
  rules.add(foldStorageRule)
      .beforeFold<CastOp>(checkCastStorage)
      .beforeFold<MulOp>(checkMulStorage)
      .beforeFold<NegateOp>(checkNegateStorage)
      .beforeFold<SliceOp>(checkSliceStorage)
      .beforeFold<TransposeOp>(checkTransposeStorage);
  rules.add(foldResultTypeRule)
      .beforeFold<CastOp, EqualOp, GreaterEqualOp, GreaterOp, ReciprocalOp>(
          checkSplatResult)
      .beforeFold<IntDivOp, MulOp>(checkRankedSplatResult);
  rules.add(foldInferredSizeRule)
      .beforeFold<ReshapeOp>(checkReshapeSize)
      .beforeFold<SliceOp>(checkSliceStart);
}
