//===- FoldReshapes.cpp - Vetoes on rewrites of reshapes ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tensor/KnownValues.h"
#include "Legality/FoldResultType.h"
#include "Legality/Tensor/FoldRules.h"
#include "Legality/Tensor/TensorLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/Core/TypeTrial.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tensor;

static LogicalResult rejectReshape(Type source, Type result,
                                   VetoChecker &checker) {
  return checker.reject() << "would reshape " << source << " into " << result;
}

static LogicalResult checkReshapeChain(ReshapeOp op, VetoChecker &checker) {
  if (!op.getType().hasStaticShape() ||
      op.getSource().getType().hasStaticShape())
    return success();
  auto first = checker.getProducer<ReshapeOp>(op.getSource());
  if (!first)
    return success();
  TensorType source = first.getSource().getType();
  if (!source.hasStaticShape() ||
      haveSameElementCount(source.getShape(), op.getType().getShape()))
    return success();
  return rejectReshape(source, op.getType(), checker);
}

/// Returns whether `reassociation` can collapse `shape`.
static bool isCollapsible(ArrayRef<int64_t> shape, ArrayAttr reassociation) {
  if (reassociation.empty())
    return llvm::none_of(shape,
                         [](int64_t size) { return sizesConflict(size, 1); });
  for (Attribute group : reassociation) {
    size_t length = cast<ArrayAttr>(group).size();
    if (getCollapsedSize(shape.take_front(length)).overflows())
      return false;
    shape = shape.drop_front(length);
  }
  return true;
}

static LogicalResult checkCollapseOfCast(CollapseShapeOp op,
                                         VetoChecker &checker) {
  auto castOp = op.getSrc().getDefiningOp<CastOp>();
  if (!canFoldIntoConsumerOp(castOp))
    return success();
  TensorType source = castOp.getSource().getType();
  if (isCollapsible(source.getShape(), op.getReassociation()))
    return success();
  return rejectReshape(source, op.getType(), checker);
}

static LogicalResult checkCollapseChain(CollapseShapeOp op,
                                        VetoChecker &checker) {
  auto first = op.getSrc().getDefiningOp<CollapseShapeOp>();
  if (!first || !op.getReassociation().empty() ||
      isCollapsible(first.getSrcType().getShape(), op.getReassociation()))
    return success();
  return rejectReshape(first.getSrcType(), op.getType(), checker);
}

static LogicalResult checkExpandChain(ExpandShapeOp op, VetoChecker &checker) {
  auto first = op.getSrc().getDefiningOp<ExpandShapeOp>();
  if (!first || !first.getReassociation().empty() ||
      isCollapsible(op.getType().getShape(), first.getReassociation()))
    return success();
  return rejectReshape(first.getSrcType(), op.getType(), checker);
}

/// Returns whether each group of `coarse` is a union of groups of `fine`.
static bool isCoarser(ArrayAttr coarse, ArrayAttr fine) {
  const Attribute *next = fine.begin();
  size_t coarseEnd = 0, fineEnd = 0;
  for (Attribute group : coarse) {
    coarseEnd += cast<ArrayAttr>(group).size();
    while (fineEnd < coarseEnd && next != fine.end())
      fineEnd += cast<ArrayAttr>(*next++).size();
    if (fineEnd != coarseEnd)
      return false;
  }
  return true;
}

/// Returns whether `output_shape` may have a number for a dynamic size of the
/// result, as it may in MLIR 22.
static bool takesNumberForDynamicSize(Location loc) {
  static const bool answer = [&] {
    OpBuilder builder(loc.getContext());
    Block block;
    builder.setInsertionPointToEnd(&block);
    auto type =
        RankedTensorType::get(ShapedType::kDynamic, builder.getF32Type());
    auto op =
        ExpandShapeOp::create(builder, loc, type, block.addArgument(type, loc),
                              ArrayRef<ReassociationIndices>{{0}},
                              ArrayRef<OpFoldResult>{builder.getIndexAttr(1)});
    return !TypeTrial::capture(op, [&] { (void)op.verify(); });
  }();
  return answer;
}

/// A collapse that undoes a part of an expansion becomes an expansion, whose
/// static `output_shape` holds the products of the constant sizes.
static LogicalResult checkCollapseOfExpand(CollapseShapeOp op,
                                           VetoChecker &checker) {
  auto expand = op.getSrc().getDefiningOp<ExpandShapeOp>();
  if (!expand || expand.getSrcType().getRank() >= op.getType().getRank() ||
      !isCoarser(expand.getReassociation(), op.getReassociation()))
    return success();

  KnownValues sizes =
      getKnownValues(expand.getStaticOutputShape(), expand.getOutputShape());
  ArrayRef<KnownValue> rest = sizes;
  for (auto [dim, group] : llvm::enumerate(op.getReassociation())) {
    ArrayRef<KnownValue> factors =
        rest.take_front(cast<ArrayAttr>(group).size());
    rest = rest.drop_front(factors.size());
    if (llvm::is_contained(factors, std::nullopt))
      continue;
    CheckedSize size = 1;
    for (KnownValue factor : factors)
      size = size * toSize(factor);
    if (size.get() < 0 ||
        sizesConflict(size.get(), op.getType().getDimSize(dim)) ||
        (op.getType().isDynamicDim(dim) &&
         !takesNumberForDynamicSize(op.getLoc())))
      return checker.reject() << "would give dimension " << dim << " of "
                              << op.getType() << " a size that it cannot have";
  }
  return success();
}

constexpr Rule operandsRule =
    Rule::veto("fold-tensor-expand-operands")
        .summary("A cast is folded into an expansion only if the operands of "
                 "`output_shape` line up with the dynamic result sizes.")
        .source("The pattern takes one operand for each dynamic size of the "
                "result type, whatever `output_shape` says.")
        .remedy("use an operand exactly where the result type has a '?'")
        .nonLocal();

/// Returns the shape that the pattern gives the result of `op`, whose source is
/// cast from `source`, or nothing if the pattern does not match. There is an
/// operand for each dynamic size.
static std::optional<KnownValues> getRefinedShape(ExpandShapeOp op,
                                                  TensorType source) {
  KnownValues shape;
  size_t next = 0, kept = 0;
  for (auto [sourceSize, group] :
       llvm::zip_equal(source.getShape(), op.getReassociation())) {
    for (size_t left = cast<ArrayAttr>(group).size(); left != 0; --left) {
      size_t dim = shape.size();
      KnownValue &size = shape.emplace_back(op.getType().getShape()[dim]);
      if (size != ShapedType::kDynamic)
        continue;
      Value operand = op.getOutputShape()[next++];
      size = ShapedType::isStatic(sourceSize) ? getConstantIntValue(operand)
                                              : std::nullopt;
      kept += !size;
    }
  }
  if (kept == op.getOutputShape().size())
    return std::nullopt;
  return shape;
}

static LogicalResult checkExpandOperands(ExpandShapeOp op,
                                         VetoChecker &checker) {
  auto castOp = op.getSrc().getDefiningOp<CastOp>();
  if (!canFoldIntoConsumerOp(castOp))
    return success();

  OperandRange operands = op.getOutputShape();
  size_t needed = op.getType().getNumDynamicDims();
  // With no group, the pattern keeps no operand.
  bool isScalar = op.getReassociation().empty();
  if (isScalar ? needed != 0 && !operands.empty() : needed > operands.size())
    return checker.reject()
           << "would need an operand for each dynamic size of " << op.getType();
  if (isScalar || !getRefinedShape(op, castOp.getSource().getType()))
    return success();

  SmallVector<OpFoldResult> given = op.getMixedOutputShape();
  size_t next = 0;
  for (auto [dim, size] : llvm::enumerate(op.getType().getShape()))
    if (ShapedType::isDynamic(size) &&
        !isEqualConstantIntOrValue(given[dim], operands[next++]))
      return checker.reject() << "would take the size of dimension " << dim
                              << " from another dimension's operand";
  return success();
}

static LogicalResult checkExpandSizes(ExpandShapeOp op, VetoChecker &checker) {
  auto castOp = op.getSrc().getDefiningOp<CastOp>();
  if (!canFoldIntoConsumerOp(castOp) || op.getReassociation().empty() ||
      op.getType().getNumDynamicDims() > op.getOutputShape().size())
    return success();
  std::optional<KnownValues> refined =
      getRefinedShape(op, castOp.getSource().getType());
  if (!refined)
    return success();

  SmallVector<int64_t> shape;
  for (KnownValue size : *refined) {
    if (size && *size < 0)
      return checker.reject() << "would give dimension " << shape.size()
                              << " the size " << *size;
    shape.push_back(size.value_or(ShapedType::kDynamic));
  }
  if (isCollapsible(shape, op.getReassociation()))
    return success();
  return checker.reject() << "would need a source size beyond 64 bits";
}

/// The slice of the source gets the product of each group's sizes, which is
/// static if they are constant, and is then expanded to the old type.
static LogicalResult checkSliceOfExpand(ExtractSliceOp op,
                                        VetoChecker &checker) {
  auto expand = op.getSource().getDefiningOp<ExpandShapeOp>();
  if (!expand || op.getType().getRank() != expand.getType().getRank())
    return success();
  KnownValues sizes = getKnownValues(op.getStaticSizes(), op.getSizes());
  for (ArrayRef<int64_t> group : expand.getReassociationIndices()) {
    ArrayRef<KnownValue> factors =
        ArrayRef(sizes).slice(group.front(), group.size());
    if (ShapedType::isDynamicShape(
            op.getType().getShape().slice(group.front(), group.size())) &&
        (!llvm::is_contained(factors, std::nullopt) ||
         llvm::is_contained(factors, 0)))
      return checker.reject()
             << "would expand a static size into " << op.getType();
  }
  return success();
}

void harden::populateTensorReshapeVetoes(RuleRegistry &rules) {
  rules.add(foldResultTypeRule)
      .beforePattern<ExtractSliceOp>("BubbleUpExtractSliceThroughExpandShape",
                                     checkSliceOfExpand);
  rules.add(operandsRule)
      .beforePattern<ExpandShapeOp>("ConvertToStaticExpandShape",
                                    checkExpandOperands);
  rules.add(tensorSizeConflictRule)
      .beforeFold<ReshapeOp>(checkReshapeChain)
      .beforePattern<CollapseShapeOp>("ComposeCollapseOfExpandOp",
                                      checkCollapseOfExpand)
      .beforePattern<CollapseShapeOp>("ComposeReassociativeReshapeOps",
                                      checkCollapseChain)
      .beforePattern<CollapseShapeOp>("FoldCollapseOfCastOp",
                                      checkCollapseOfCast)
      .beforePattern<ExpandShapeOp>("ComposeReassociativeReshapeOps",
                                    checkExpandChain)
      .beforePattern<ExpandShapeOp>("ConvertToStaticExpandShape",
                                    checkExpandSizes);
}
