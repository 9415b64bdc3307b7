//===- Shape.cpp - The canonicalization of shape.shape_of -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule shapeOfRule =
    Rule::veto("fold-shape-of-type")
        .summary("A `shape.shape_of` is rewritten into Tensor ops only where "
                 "they take its types.")
        .source("The patterns take a `tensor.dim` of any operand, cast an "
                "extent tensor to `!shape.shape`, and convert the shape of a "
                "`tensor.reshape` with an `arith.index_cast` that cannot "
                "change its length.")
        .remedy("use 'memref.dim', or give the op a result of static length")
        .nonLocal();

constexpr StringRef shapeOf = "shape.shape_of";

static LogicalResult checkExtent(tensor::ExtractOp op, VetoChecker &checker) {
  Operation *producer = op.getTensor().getDefiningOp();
  if (!producer || producer->getName().getStringRef() != shapeOf)
    return success();
  Type source = producer->getOperand(0).getType();
  auto tensor = dyn_cast<TensorType>(source);
  if (tensor && (!tensor.hasRank() || tensor.getRank() != 0))
    return success();
  return checker.reject() << "would become a 'tensor.dim' of " << source;
}

static LogicalResult checkConstantShape(Operation *op, VetoChecker &checker) {
  auto source = dyn_cast<ShapedType>(op->getOperand(0).getType());
  Type result = op->getResult(0).getType();
  if (!source || !source.hasStaticShape() || isa<TensorType>(result))
    return success();
  return checker.reject() << "would become a 'tensor.cast' to " << result;
}

static LogicalResult checkShapeOfReshape(Operation *op, VetoChecker &checker) {
  auto reshape = op->getOperand(0).getDefiningOp<tensor::ReshapeOp>();
  auto result = dyn_cast<TensorType>(op->getResult(0).getType());
  if (!reshape || !result)
    return success();
  auto shape = cast<TensorType>(reshape.getShape().getType());
  if (shape.getElementType().isIndex() ||
      shape.clone(result.getElementType()) == result)
    return success();
  return checker.reject() << "would become an 'arith.index_cast' from " << shape
                          << " to " << result;
}

void harden::populateShapeRules(RuleRegistry &rules) {
  rules.add(shapeOfRule)
      .beforePattern<tensor::ExtractOp>("ExtractFromShapeOfExtentTensor",
                                        checkExtent)
      .beforePatternOn("ShapeOfOpToConstShapeOp", shapeOf, checkConstantShape)
      .beforePatternOn("ShapeOfFromReshape", shapeOf, checkShapeOfReshape);
}
