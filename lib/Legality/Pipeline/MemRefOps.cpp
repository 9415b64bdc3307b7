//===- MemRefOps.cpp - The canonicalization of MemRef ops -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/CastFolding.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::memref;

constexpr Rule negativeRule =
    Rule::veto("fold-memref-negative-size")
        .summary(
            "A negative size, offset or dimension number stays an operand.")
        .source(
            "Such an op is valid IR, undefined only if executed. The "
            "patterns write the constant into a type, or look it up in one.")
        .remedy("correct the constant if the op can be executed")
        .nonLocal();

static LogicalResult checkNotNegative(ValueRange values, VetoChecker &checker) {
  for (Value value : values)
    if (int64_t constant = getConstantIntValue(value).value_or(0); constant < 0)
      return checker.reject()
             << "would make the constant " << constant << " static";
  return success();
}

static LogicalResult checkReinterpretCast(ReinterpretCastOp op,
                                          VetoChecker &checker) {
  if (failed(checkNotNegative(op.getOffsets(), checker)))
    return failure();
  return checkNotNegative(op.getSizes(), checker);
}

static LogicalResult checkView(ViewOp op, VetoChecker &checker) {
  return checkNotNegative(op.getSizes(), checker);
}

/// The GPU dialect's pattern looks the index up in the type, whatever the
/// source.
static LogicalResult checkDimIndex(DimOp op, VetoChecker &checker) {
  int64_t index = op.getConstantIndex().value_or(0);
  if (index >= 0)
    return success();
  return checker.reject() << "would look up dimension " << index;
}

static LogicalResult checkSubViewOfCast(SubViewOp op, VetoChecker &checker) {
  auto castOp = op.getSource().getDefiningOp<CastOp>();
  if (!castOp || !CastOp::canFoldIntoConsumerOp(castOp))
    return success();
  if (llvm::is_contained(op.getStaticStrides(), 0))
    return checker.reject() << "would get no type, as it has a stride of 0";
  BaseMemRefType source = castOp.getSource().getType();
  if (verifyInBoundsSlice(source.getShape(), op.getStaticOffsets(),
                          op.getStaticSizes(), op.getStaticStrides())
          .isValid)
    return success();
  return checker.reject() << "would be out of the bounds of " << source;
}

/// Only a collapse to rank 0 keeps its type whatever its source.
static LogicalResult checkCollapseOfCast(CollapseShapeOp op,
                                         VetoChecker &checker) {
  return op.getType().getRank() == 0 ? checkWithoutMemRefCasts(op, checker)
                                     : success();
}

/// The pattern also makes the constants of `output_shape` static.
static LogicalResult checkExpandOfCast(ExpandShapeOp op, VetoChecker &checker) {
  auto castOp = op.getSrc().getDefiningOp<CastOp>();
  if (!castOp || !CastOp::canFoldIntoConsumerOp(castOp))
    return success();
  BaseMemRefType source = castOp.getSource().getType();
  SmallVector<OpFoldResult> sizes = op.getMixedOutputShape();
  for (auto [group, whole] :
       llvm::zip_equal(op.getReassociationIndices(), source.getShape())) {
    CheckedSize product = 1;
    bool isPossible = true;
    for (int64_t dim : group) {
      std::optional<int64_t> size = getConstantIntValue(sizes[dim]);
      isPossible &= size.value_or(0) >= 0;
      product = product * size.value_or(ShapedType::kDynamic);
    }
    if (!isPossible || product.overflows() ||
        sizesConflict(product.get(), whole))
      return checker.reject() << "would expand " << source
                              << " into sizes that it does not have";
  }
  return success();
}

/// The folder of a cast sees through the one before it.
static LogicalResult checkCastOfCast(CastOp op, VetoChecker &checker) {
  auto first = op.getSource().getDefiningOp<CastOp>();
  if (!first)
    return success();
  Type source = first.getSource().getType(), result = op.getType();
  if (!isa<MemRefType>(source) || source == result ||
      CastOp::areCastCompatible(source, result))
    return success();
  return checker.reject() << "would cast " << source << " to " << result;
}

constexpr Rule emptyCollapseRule =
    Rule::veto("fold-memref-empty-collapse")
        .summary("An access keeps the `memref.collapse_shape` that merges a "
                 "dimension of size 0 with another.")
        .source(
            "Such an access is valid IR, and stands in a loop that never runs. "
            "`fold-memref-alias-ops` would divide its index by the sizes.")
        .remedy("run 'canonicalize' first, which erases the loop")
        .nonLocal();

static LogicalResult checkAccess(Operation *op, VetoChecker &checker) {
  for (Value operand : op->getOperands())
    if (auto collapse = operand.getDefiningOp<CollapseShapeOp>())
      for (const ReassociationIndices &group :
           collapse.getReassociationIndices())
        for (int64_t dim : group)
          if (group.size() > 1 && collapse.getSrcType().getDimSize(dim) == 0)
            return checker.reject() << "would divide an index by the size 0 of "
                                    << collapse.getSrcType();
  return success();
}

void harden::populateMemRefOpsRules(RuleRegistry &rules) {
  rules.add(emptyCollapseRule)
      .beforePatternOn("AccessOpOfCollapseShapeOpFolder",
                       {"memref.load", "memref.store"}, checkAccess)
      .beforePatternOn("LoadOpOfCollapseShapeOpFolder",
                       {"memref.load", "vector.load", "vector.maskedload"},
                       checkAccess)
      .beforePatternOn("StoreOpOfCollapseShapeOpFolder",
                       {"memref.store", "vector.maskedstore", "vector.store"},
                       checkAccess);
  rules.add(negativeRule)
      .beforePattern<DimOp>("SimplifyDimOfAllocOp", checkDimIndex)
      .beforePattern<ReinterpretCastOp>("ReinterpretCastOpConstantFolder",
                                        checkReinterpretCast)
      .beforePattern<ViewOp>("ViewOpShapeFolder", checkView);
  rules.add(castConflictRule)
      .beforeFold<CastOp>(checkCastOfCast)
      .beforeFold<CopyOp>(checkWithoutMemRefCasts)
      .beforePattern<ExpandShapeOp>("ExpandShapeOpMemRefCastFolder",
                                    checkExpandOfCast)
      .beforePattern<CollapseShapeOp>("CollapseShapeOpMemRefCastFolder",
                                      checkCollapseOfCast)
      .beforePattern<SubViewOp>("SubViewOpMemRefCastFolder",
                                checkSubViewOfCast);
}
