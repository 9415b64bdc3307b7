//===- Encodings.cpp - Patterns that lose an encoding ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::harden;
using linalg::GenericOp;

constexpr Rule encodingRule =
    Rule::veto("fold-linalg-encoding")
        .summary("A rewrite of Linalg keeps the encoding of a tensor.")
        .source("The patterns build a new output, or a tensor of another rank, "
                "from the shape and the element type alone.")
        .remedy("remove the encoding with a 'tensor.cast'");

static Attribute getEncoding(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor ? tensor.getEncoding() : nullptr;
}

static bool hasEncodingOtherThanSparse(Type type) {
  Attribute encoding = getEncoding(type);
  return encoding && encoding.getDialect().getNamespace() != "sparse_tensor";
}

static LogicalResult checkType(Type type, VetoChecker &checker) {
  if (Attribute encoding = getEncoding(type))
    return checker.reject() << "would lose the encoding " << encoding;
  return success();
}

/// The pattern replaces each output that is not read. It knows of sparse ones.
static LogicalResult checkUnreadOutputs(GenericOp op, VetoChecker &checker) {
  for (OpOperand &init : op.getDpsInitsMutable()) {
    Type type = init.get().getType();
    if (hasEncodingOtherThanSparse(type) &&
        !op.payloadUsesValueFromOperand(&init) &&
        !init.get().getDefiningOp<tensor::EmptyOp>())
      return checkType(type, checker);
  }
  return success();
}

/// The pattern replaces each output that is read.
static LogicalResult checkReadOutputs(GenericOp op, VetoChecker &checker) {
  for (OpOperand &init : op.getDpsInitsMutable())
    if (getEncoding(init.get().getType()) &&
        op.payloadUsesValueFromOperand(&init) && op.getNumReductionLoops() == 0)
      return checkType(init.get().getType(), checker);
  return success();
}

/// The pattern replaces the expansion with an expanded copy of its producer.
static LogicalResult checkExpansion(tensor::ExpandShapeOp op,
                                    VetoChecker &checker) {
  if (!op.getSrc().getDefiningOp<linalg::LinalgOp>() ||
      !hasEncodingOtherThanSparse(op.getType()))
    return success();
  return checkType(op.getType(), checker);
}

void harden::populateEncodingRules(RuleRegistry &rules) {
  rules.add(encodingRule)
      .beforePattern<tensor::ExpandShapeOp>(
          "FoldReshapeWithGenericOpByExpansion", checkExpansion)
      .beforePattern<GenericOp>("RemoveOutsDependency", checkUnreadOutputs)
      .beforePattern<GenericOp>("MoveInitOperandsToInput", checkReadOutputs);
}
