//===- FoldCasts.cpp - Vetoes on rewrites of casts ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/FoldResultType.h"
#include "Legality/Tensor/FoldRules.h"
#include "Legality/Tensor/TensorLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tensor;

static LogicalResult checkBitcastChain(BitcastOp op, VetoChecker &checker) {
  auto first = op.getSource().getDefiningOp<BitcastOp>();
  if (!first || succeeded(verifyCompatibleShape(first.getSource().getType(),
                                                op.getType())))
    return success();
  return checker.reject() << "would cast " << first.getSource().getType()
                          << " to " << op.getType();
}

static LogicalResult checkDimOfCast(DimOp op, VetoChecker &checker) {
  auto castOp = op.getSource().getDefiningOp<CastOp>();
  if (!castOp)
    return success();
  TensorType source = castOp.getSource().getType();
  if (!source.hasRank() || source.getRank() != 0)
    return success();
  return checker.reject() << "would take a dimension of " << source;
}

/// The pattern builds the new `tensor.empty` without the encoding.
static LogicalResult checkCastOfEmpty(CastOp op, VetoChecker &checker) {
  auto type = dyn_cast<RankedTensorType>(op.getType());
  if (!type || !type.getEncoding() ||
      !op.getSource().getDefiningOp<EmptyOp>() || !canFoldIntoProducerOp(op))
    return success();
  return (checker.reject() << "would lose the encoding " << type.getEncoding())
      .remedy("give 'tensor.empty' the static type");
}

/// So does this one.
static LogicalResult checkConcatOfEmpty(ConcatOp op, VetoChecker &checker) {
  Attribute encoding = op.getType().getEncoding();
  if (!encoding || !llvm::all_of(op.getInputs(), [](Value input) {
        return input.getDefiningOp<EmptyOp>();
      }))
    return success();
  return checker.reject() << "would lose the encoding " << encoding;
}

void harden::populateTensorCastVetoes(RuleRegistry &rules) {
  rules.add(tensorSizeConflictRule)
      .beforePattern<BitcastOp>("ChainedTensorBitcast", checkBitcastChain)
      .beforePattern<DimOp>("DimOfCastOp", checkDimOfCast);
  rules.add(foldResultTypeRule)
      .beforePattern<ConcatOp>("FoldConcatsOfEmpty", checkConcatOfEmpty)
      .beforePattern<CastOp>("FoldEmptyTensorWithCastOp", checkCastOfEmpty);
}
