//===- FoldConstants.cpp - Vetoes on making Tensor constants --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/FoldResultType.h"
#include "Legality/Tensor/TensorLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tensor;

constexpr Rule elementsRule =
    Rule::veto("fold-tensor-constant-elements")
        .summary("A Tensor op folds to a dense constant only of numbers of its "
                 "element type.")
        .source("The folders copy bits, whatever the constant is: poison, a "
                "vector, a string, or the storage of a quantized type.")
        .remedy("write the result as one constant")
        .nonLocal();

static bool isNumber(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type))
    type = complex.getElementType();
  return type.isIntOrIndexOrFloat();
}

static unsigned getStorageWidth(Type type) {
  return type.isIndex() ? IndexType::kInternalStorageBitWidth
                        : type.getIntOrFloatBitWidth();
}

/// Returns whether the bits of `scalar` are those of a real `type`.
static bool isRealOfType(Attribute scalar, Type type) {
  if (auto integer = dyn_cast<IntegerAttr>(scalar))
    return type.isIntOrIndex() &&
           integer.getValue().getBitWidth() == getStorageWidth(type);
  auto real = dyn_cast<FloatAttr>(scalar);
  return real && real.getType() == type;
}

/// Returns whether a dense constant of `type` can take `scalar` as an element.
static bool isElementOfType(Attribute scalar, Type type) {
  if (!isNumber(type))
    return isa<StringAttr>(scalar);
  auto complex = dyn_cast<ComplexType>(type);
  if (!complex)
    return isRealOfType(scalar, type);
  auto parts = dyn_cast<ArrayAttr>(scalar);
  return parts && parts.size() == 2 && llvm::all_of(parts, [&](Attribute part) {
           return isRealOfType(part, complex.getElementType());
         });
}

static LogicalResult rejectElement(Attribute scalar, Type type,
                                   VetoChecker &checker) {
  return checker.reject() << "would store " << scalar
                          << " as a dense element of type " << type;
}

static LogicalResult checkFromElements(FromElementsOp op,
                                       VetoChecker &checker) {
  Type type = op.getType().getElementType();
  Attribute misfit;
  for (Value element : op.getElements()) {
    Attribute scalar = checker.getConstant(element);
    if (!scalar)
      return success();
    if (!misfit && !isElementOfType(scalar, type))
      misfit = scalar;
  }
  return misfit ? rejectElement(misfit, type, checker) : success();
}

static LogicalResult checkSplat(SplatOp op, VetoChecker &checker) {
  if (!op.getType().hasStaticShape())
    return success();
  Type type = op.getType().getElementType();
  Attribute scalar = checker.getConstant(op.getInput());
  if (!isa_and_present<FloatAttr, IntegerAttr>(scalar) ||
      isElementOfType(scalar, type))
    return success();
  return rejectElement(scalar, type, checker);
}

/// Checks a rewrite that gives the constant source of `op` the result's type.
static LogicalResult checkRetyping(Operation *op, bool needsSplat,
                                   VetoChecker &checker) {
  auto type = cast<TensorType>(op->getResult(0).getType());
  if (isNumber(type.getElementType()) || !type.hasStaticShape())
    return success();
  auto source = checker.getConstant<DenseElementsAttr>(op->getOperand(0));
  // Nothing is rebuilt for a constant that has the type already.
  if (!source || source.getType() == type || (needsSplat && !source.isSplat()))
    return success();
  return checker.reject() << "would reuse the bits of a constant for elements "
                             "of type "
                          << type.getElementType();
}

static LogicalResult checkSplatSource(Operation *op, VetoChecker &checker) {
  return checkRetyping(op, /*needsSplat=*/true, checker);
}

static LogicalResult checkDenseSource(Operation *op, VetoChecker &checker) {
  if (op->getOperand(0).getType() == op->getResult(0).getType())
    return success();
  return checkRetyping(op, /*needsSplat=*/false, checker);
}

/// The patterns take a static source to mean a static result, but rank 0 can
/// expand to dynamic sizes.
constexpr StringRef expandToOnes =
    "expand to sizes of 1, and follow with a 'tensor.cast'";

static LogicalResult checkExpandedConstant(ExpandShapeOp op,
                                           VetoChecker &checker) {
  if (op.getSrcType().getRank() != 0 || op.getType().hasStaticShape() ||
      !checker.getConstant<DenseElementsAttr>(op.getSrc()))
    return success();
  return (checker.reject() << "would become a constant of type "
                           << op.getType())
      .remedy(expandToOnes);
}

static LogicalResult checkExpandedSplat(ExpandShapeOp op,
                                        VetoChecker &checker) {
  if (op.getSrcType().getRank() != 0 || op.getType().hasStaticShape() ||
      !op.getSrc().getDefiningOp<SplatOp>())
    return success();
  return (checker.reject() << "would become a splat of type " << op.getType()
                           << " with no sizes")
      .remedy(expandToOnes);
}

/// The pattern takes any constant for an element.
static LogicalResult checkGeneratedElement(GenerateOp op,
                                           VetoChecker &checker) {
  Attribute element =
      checker.getConstant(op.getBody().front().back().getOperand(0));
  if (!element || !op.getType().hasStaticShape() ||
      isa<ArrayAttr, FloatAttr, IntegerAttr>(element))
    return success();
  return checker.reject() << "would become a constant of elements " << element;
}

void harden::populateTensorConstantVetoes(RuleRegistry &rules) {
  rules.add(elementsRule)
      .beforePattern<GenerateOp>("GenerateToConstant", checkGeneratedElement);
  constexpr auto reassociating = opNames<CollapseShapeOp, ExpandShapeOp>();
  rules.add(elementsRule)
      .beforeFold<FromElementsOp>(checkFromElements)
      .beforeFold<SplatOp>(checkSplat)
      .beforeFoldOf(opNames<ExtractSliceOp, GatherOp, ReshapeOp>(),
                    checkSplatSource)
      .beforeFoldOf(reassociating, checkDenseSource)
      .beforePatternOn("FoldReshapeWithConstant", reassociating,
                       checkSplatSource);
  rules.add(foldResultTypeRule)
      .beforePattern<ExpandShapeOp>("FoldReshapeWithConstant",
                                    checkExpandedConstant)
      .beforePattern<ExpandShapeOp>("FoldReshapeWithSplat", checkExpandedSplat);
}
