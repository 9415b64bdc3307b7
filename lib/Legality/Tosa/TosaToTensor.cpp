//===- TosaToTensor.cpp - Preconditions of tosa-to-tensor -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tosa/ShapeValues.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "Legality/Tosa/StockLowering.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TensorEncoding.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

/// A dynamic input is expanded with one dynamic size, which is found by
/// dividing by the others: the size that is -1, or else the first.
static LogicalResult checkDivisors(ReshapeOp op, Checker &checker) {
  if (op.getInput1().getType().hasStaticShape())
    return success();
  ShapeValues shape = getLiteralShape(op.getShape());
  auto indices = llvm::seq(shape.getNumStored());
  bool infersFirst = llvm::none_of(
      indices, [&](int64_t index) { return shape[index].value_or(0) < 0; });
  for (int64_t index = infersFirst ? 1 : 0;
       index < std::min(shape.size(), shape.getNumStored() + 1); ++index)
    if (shape[index] == 0)
      return rejectUnsupported(
          checker,
          "shape[{0}] is 0, and the dynamic size of the input would "
          "be divided by it",
          index);
  return success();
}

/// The pass goes through a tensor of rank 1 with the encoding of the input.
static LogicalResult checkEncoding(ReshapeOp op, Checker &checker) {
  auto input = cast<RankedTensorType>(op.getInput1().getType());
  if (!isa_and_present<VerifiableTensorEncoding>(input.getEncoding()) ||
      (input.getRank() == 1 && getShapeLength(op.getShape()) == 1))
    return success();
  return rejectUnsupported(
             checker, "the encoding of the input is tied to its rank of {0}",
             input.getRank())
      .remedy("convert the input to a dense tensor first");
}

/// The verifier takes the dynamic marker for -1, and lets it stand beside one.
/// The pass can work out only one size. For a static input it takes the product
/// of all sizes for that, which the marker makes 0.
static LogicalResult checkPlaceholder(ReshapeOp op, Checker &checker) {
  TensorType input = op.getInput1().getType();
  ShapeValues shape = getLiteralShape(op.getShape());
  auto isUnknown = [&](int64_t index) { return shape[index].value_or(0) < 0; };
  if (input.hasStaticShape()
          ? llvm::is_contained(input.getShape(), 0)
          : llvm::count_if(llvm::seq(shape.getNumStored()), isUnknown) < 2)
    return success();
  for (int64_t index : llvm::seq(shape.getNumStored()))
    if (shape[index] == ShapedType::kDynamic)
      return rejectUnsupported(checker,
                               "shape[{0}] is {1}, expected a size or -1",
                               index, *shape[index])
          .remedy("write -1 for the size that is to be worked out");
  return success();
}

static LogicalResult checkPadding(PadOp op, Checker &checker) {
  return checkAmounts(op.getPadding(), "padding", checker);
}

/// `tensor.extract_slice` must start within its source, even to take nothing.
static LogicalResult checkStart(SliceOp op, Checker &checker) {
  if (failed(checkAmounts(op.getStart(), "start", checker)))
    return failure();
  ShapeValues start = getLiteralShape(op.getStart());
  for (auto [dim, size] :
       llvm::zip(llvm::seq(start.size()), op.getInput1().getType().getShape()))
    if (ShapedType::isStatic(size) && start[dim] >= size)
      return rejectUnsupported(
          checker,
          "start[{0}] is {1}, which leaves nothing of a dimension of "
          "size {2}",
          dim, *start[dim], size);
  return success();
}

/// A size of -1 becomes a dynamic one, and any other a static one.
static LogicalResult checkSlicedShape(SliceOp op, Checker &checker) {
  ShapeValues sizes = getLiteralShape(op.getSize());
  if (!sizes.isLiteral() || sizes.size() != op.getType().getRank())
    return success();
  SmallVector<int64_t> shape;
  for (int64_t dim : llvm::seq(sizes.size()))
    shape.push_back(*sizes[dim] < 0 ? ShapedType::kDynamic : *sizes[dim]);
  if (op.getType().getShape() == ArrayRef(shape))
    return success();
  return checkResultShape(op.getOutput(), shape, checker);
}

/// The patterns of `concat` and `slice` make their operands signless, but not
/// their result. They are right if either both change or neither does.
static void moveUnsigned(Operation *op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  auto isCast = [](Value value) {
    return value.getDefiningOp<UnrealizedConversionCastOp>();
  };
  if (!builder.hasSignlessUsers() && llvm::none_of(op->getOperands(), isCast))
    return lowerWithStock(op, rewriter);
  Type element = getScalarType(op->getResult(0));
  SmallVector<Value> operands(op->getOperands());
  for (Value &operand : operands)
    if (auto type = dyn_cast<TensorType>(operand.getType()))
      operand = builder.castTo(builder.toStorage(operand), type.clone(element));
  builder.replace(builder.cloneWith(operands, element));
}

static void offerUnsigned(Operation *op, Finding &finding) {
  Type element = getElementTypeOrSelf(op->getResult(0));
  if (llvm::all_of(op->getOperandTypes(), [&](Type type) {
        return isa<shapeType>(type) || getElementTypeOrSelf(type) == element;
      }))
    finding.repair("lowered it with one element type throughout", moveUnsigned);
}

void harden::populateTosaToTensorRules(RuleRegistry &rules) {
  PassRules pass(rules, "tosa-to-tensor", isForwarded);

  pass.stops(rankedRule)
      .creates<arith::ArithDialect, tensor::TensorDialect>()
      .on<ConcatOp>(ranked({everyOperand, theResult}));
  pass.stops(elementTypeRule)
      .on<ConcatOp>(elementType(theResult, notUnsigned, offerUnsigned));

  pass.explains(constantOperandRule)
      .on<PadOp>(literalShape(operand(1, "padding")));
  pass.stops(rankedRule)
      .on<PadOp>(ranked({theInput, operand(2, "pad_const"), theResult}));
  pass.stops(elementTypeRule)
      .on<PadOp>(resultElementType({theInput, operand(2, "pad_const")}));
  pass.stops(amountRule).on<PadOp>(checkPadding);

  pass.explains(constantOperandRule)
      .on<ReshapeOp>(literalShape(operand(1, "shape")));
  pass.stops(rankedRule).on<ReshapeOp>(ranked(theInput));
  pass.stops(resultTypeRule).on<ReshapeOp>(checkEncoding);
  pass.stops(amountRule).on<ReshapeOp>(checkDivisors);
  pass.stops(amountRule).on<ReshapeOp>(checkPlaceholder);

  pass.explains(rankedRule).on<SliceOp>(ranked(theResult));
  pass.explains(constantOperandRule)
      .on<SliceOp>(literalShape({operand(1, "start"), operand(2, "size")}));
  pass.stops(rankedRule).on<SliceOp>(ranked(theInput));

  pass.stops(elementTypeRule).on<SliceOp>(resultElementType(theInput));
  pass.stops(amountRule).on<SliceOp>(checkStart);
  pass.stops(resultTypeRule).on<SliceOp>(checkSlicedShape);
  pass.stops(elementTypeRule)
      .on<SliceOp>(elementType(theInput, notUnsigned, offerUnsigned));
}
