//===- FoldLayerwise.cpp - Vetoes on tosa-layerwise-constant-fold ---------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/DenseElements.h"
#include "Legality/Tosa/FoldSupport.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/Constants.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr StringLiteral aggressiveOption = "aggressive-reduce-constant";

//===----------------------------------------------------------------------===//
// Reciprocals and transposes
//===----------------------------------------------------------------------===//

static LogicalResult checkReciprocalResult(ReciprocalOp op,
                                           VetoChecker &checker) {
  Value input = op.getInput1();
  auto constant = checker.getConstant<DenseFPElementsAttr>(input);
  if (!constant || !input.getDefiningOp<ConstOp>() ||
      (!constant.isSplat() && !input.hasOneUse()))
    return success();
  return checkSameType(input, op.getResult(), checker);
}

/// Returns the constant that the pattern would transpose.
static ElementsAttr getTransposed(TransposeOp op, VetoChecker &checker) {
  if (!op.getType().getElementType().isIntOrFloat() ||
      !op.getInput1().hasOneUse())
    return nullptr;
  return checker.getConstant<ElementsAttr>(op.getInput1());
}

static LogicalResult checkTransposeResult(TransposeOp op,
                                          VetoChecker &checker) {
  if (!getTransposed(op, checker))
    return success();
  return checkStaticResult(op.getResult(), checker);
}

/// Returns whether the pattern finds a C++ type for integers of `type`. It
/// tries `APFloat` next, which a sparse constant does not refuse.
static bool isReadAsInteger(IntegerType type) {
  return type.getWidth() == 1 ||
         (!type.isUnsigned() &&
          llvm::is_contained({8U, 16U, 32U, 64U}, type.getWidth()));
}

static LogicalResult checkTransposeStorage(TransposeOp op,
                                           VetoChecker &checker) {
  ElementsAttr constant = getTransposed(op, checker);
  if (isa_and_present<SparseElementsAttr>(constant)) {
    auto type = dyn_cast<IntegerType>(constant.getElementType());
    if (!type || isReadAsInteger(type))
      return success();
    return checker.reject()
           << "would read its sparse input of " << type << " as floats";
  }
  auto resource = dyn_cast_if_present<DenseResourceElementsAttr>(constant);
  if (!resource || !resource.getElementType().isInteger(1))
    return success();
  // The pattern reads each byte as one element, even where MLIR has it accept
  // only packed bits. That is right for one byte whose bits are all alike.
  std::optional<ArrayRef<char>> data = getResourceData(resource);
  if (!data || !isValidRawBuffer(resource.getType(), *data) ||
      static_cast<int64_t>(data->size()) == resource.getNumElements() ||
      (data->size() == 1 && llvm::is_contained({'\0', '\xff'}, data->front())))
    return success();
  return checker.reject()
         << "would read its input as bytes, but it is stored as bits";
}

//===----------------------------------------------------------------------===//
// Reductions
//===----------------------------------------------------------------------===//

constexpr Rule quantizedRule =
    Rule::veto("fold-tosa-quantized")
        .summary("A constant of a quantized type is not reduced.")
        .source("The pattern asks the element type of the result for its bit "
                "width, and crashes on a quantized type.")
        .remedy("convert quantized types to their storage types first")
        .nonLocal();

/// Returns the constant that the pattern would reduce.
static ElementsAttr getReduced(Operation *op, VetoChecker &checker) {
  Value input = op->getOperand(0);
  auto constant = input.getDefiningOp<ConstOp>();
  if (!constant || !constant.getValues().getElementType().isInteger() ||
      !cast<ShapedType>(op->getResult(0).getType()).hasStaticShape() ||
      (!input.hasOneUse() &&
       checker.getPassOption(aggressiveOption) == "false"))
    return nullptr;
  return constant.getValues();
}

static LogicalResult checkReduceStorage(Operation *op, VetoChecker &checker) {
  ElementsAttr constant = getReduced(op, checker);
  if (!constant || isIterable(constant))
    return success();
  return checker.reject() << "would read its input, which is not stored inline";
}

static LogicalResult checkReduceType(Operation *op, VetoChecker &checker) {
  Type type = cast<ShapedType>(op->getResult(0).getType()).getElementType();
  if (type.isInteger() || !getReduced(op, checker))
    return success();
  return checker.reject()
         << "would fold to a constant, which cannot be done for " << type;
}

/// Signed and unsigned order agree among numbers whose top bits are alike.
template <typename ReduceOp>
static LogicalResult checkReduceOrder(ReduceOp op, VetoChecker &checker) {
  if (!op.getType().getElementType().isUnsignedInteger())
    return success();
  ElementsAttr constant = getReduced(op, checker);
  std::optional<StoredElements> stored = StoredElements::get(constant);
  if (!stored)
    return success();

  // Each element is compared with the one before it along the axis. The order
  // of a sparse constant is not known, so there it is the one stored before.
  ArrayRef<int64_t> shape = constant.getShapedType().getShape();
  bool isInOrder = stored->isComplete() && op.getAxis() < shape.size();
  int64_t stride =
      isInOrder ? llvm::product_of(shape.drop_front(op.getAxis() + 1)) : 1;
  int64_t length = isInOrder ? shape[op.getAxis()] : stored->size();
  for (int64_t i = stride; i < stored->size(); ++i) {
    APInt before = (*stored)[i - stride], element = (*stored)[i];
    if (i / stride % length != 0 && before.isNegative() != element.isNegative())
      return checker.reject()
             << "would compare " << toString(before, 10, false) << " and "
             << toString(element, 10, false) << " as signed";
  }
  return success();
}

void harden::populateTosaLayerwiseVetoes(RuleRegistry &rules) {
  constexpr StringLiteral transposing = "TosaFoldConstantTranspose";
  constexpr StringLiteral reducing = "ReduceConstantOptimization";
  constexpr auto reductions =
      opNames<ReduceAllOp, ReduceAnyOp, ReduceMaxOp, ReduceMinOp,
              ReduceProductOp, ReduceSumOp>();

  rules.add(foldResultTypeRule)
      .beforePattern<ReciprocalOp>("TosaFoldConstantReciprocal",
                                   checkReciprocalResult)
      .beforePattern<TransposeOp>(transposing, checkTransposeResult);
  rules.add(foldStorageRule)
      .beforePattern<TransposeOp>(transposing, checkTransposeStorage)
      .beforePatternOn(reducing, reductions, checkReduceStorage);
  rules.add(quantizedRule)
      .beforePatternOn(reducing, reductions, checkReduceType);
  rules.add(foldUnsignedOrderRule)
      .beforePattern<ReduceMaxOp>(reducing, checkReduceOrder<ReduceMaxOp>)
      .beforePattern<ReduceMinOp>(reducing, checkReduceOrder<ReduceMinOp>);
}
