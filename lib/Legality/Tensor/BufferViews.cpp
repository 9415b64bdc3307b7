//===- BufferViews.cpp - Ops that are bufferized to views -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// one-shot-bufferize turns a reshape or a slice into the MemRef op of the same
// name, whose verifier asks for more than the Tensor op's does.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tensor/TensorLegality.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tensor;

constexpr Rule scalarRule =
    Rule::precondition("lower-tensor-scalar-reshape")
        .summary("A reshape to or from rank 0 that is bufferized has only "
                 "static sizes.")
        .source("`memref.collapse_shape` and `memref.expand_shape` want each "
                "size to be a static 1; the Tensor ops also take dynamic ones.")
        .remedy("use sizes of 1, and a 'tensor.cast' for the dynamic type")
        .repair("The reshape gets sizes of 1, behind a `tensor.cast`.");

static void useUnitSizes(Operation *op, RewriterBase &rewriter) {
  auto withUnitSizes = [](RankedTensorType type) {
    return type.clone(SmallVector<int64_t>(type.getRank(), 1));
  };
  if (auto collapse = dyn_cast<CollapseShapeOp>(op)) {
    Value units =
        CastOp::create(rewriter, op->getLoc(),
                       withUnitSizes(collapse.getSrcType()), collapse.getSrc());
    return rewriter.modifyOpInPlace(op, [&] { op->setOperand(0, units); });
  }
  auto expand = cast<ExpandShapeOp>(op);
  Value units = ExpandShapeOp::create(
      rewriter, op->getLoc(), withUnitSizes(expand.getResultType()),
      expand.getSrc(), ArrayRef<ReassociationIndices>());
  rewriter.replaceOpWithNewOp<CastOp>(op, expand.getResultType(), units);
}

static LogicalResult checkScalar(RankedTensorType collapsed,
                                 RankedTensorType expanded, Checker &checker) {
  if (collapsed.getRank() != 0 || expanded.hasStaticShape())
    return success();
  return checker.reject().repair("cast it to sizes of 1", useUnitSizes)
         << "reshapes between rank 0 and the dynamic type " << expanded;
}

constexpr Rule outputShapeRule =
    Rule::precondition("lower-tensor-expand-output-shape")
        .summary("An expansion that is bufferized has no operand for a static "
                 "size.")
        .source("`memref.expand_shape` wants `output_shape` to repeat each "
                "static size of the result.")
        .remedy("write the size in output_shape as a number")
        .repair("The static size takes the place of the operand.");

static void writeStaticSizes(ExpandShapeOp op, RewriterBase &rewriter) {
  SmallVector<OpFoldResult> sizes = op.getMixedOutputShape();
  for (auto [entry, size] :
       llvm::zip_equal(sizes, op.getResultType().getShape()))
    if (ShapedType::isStatic(size))
      entry = rewriter.getIndexAttr(size);
  rewriter.replaceOpWithNewOp<ExpandShapeOp>(
      op, op.getResultType(), op.getSrc(), op.getReassociationIndices(), sizes);
}

static LogicalResult checkOutputShape(ExpandShapeOp op, Checker &checker) {
  for (auto [dim, entry, size] : llvm::enumerate(op.getStaticOutputShape(),
                                                 op.getResultType().getShape()))
    if (ShapedType::isDynamic(entry) && ShapedType::isStatic(size))
      return checker.reject().repair("wrote the size as a number",
                                     writeStaticSizes)
             << "output_shape has an operand for dimension " << dim
             << ", whose size is " << size;
  return success();
}

constexpr Rule zeroGroupRule =
    Rule::precondition("lower-tensor-collapse-zero-size")
        .summary("A collapse that is bufferized joins no size of 0 with a "
                 "dynamic one.")
        .source("`memref.collapse_shape` infers the size 0 for such a group, "
                "and its verifier wants a dynamic size.")
        .remedy("make the result, which has no elements, with 'tensor.empty'")
        .repair("The result has no elements, and becomes a `tensor.empty`.");

static void replaceWithEmpty(CollapseShapeOp op, RewriterBase &rewriter) {
  Location loc = op.getLoc();
  SmallVector<Value> sizes;
  for (auto [group, joined] : llvm::zip_equal(op.getReassociationIndices(),
                                              op.getResultType().getShape())) {
    if (ShapedType::isStatic(joined))
      continue;
    Value product;
    for (int64_t dim : group) {
      Value size = rewriter.createOrFold<DimOp>(loc, op.getSrc(), dim);
      product =
          product ? arith::MulIOp::create(rewriter, loc, product, size) : size;
    }
    sizes.push_back(product);
  }
  rewriter.replaceOpWithNewOp<EmptyOp>(op, op.getResultType(), sizes);
}

static LogicalResult checkZeroGroup(CollapseShapeOp op, Checker &checker) {
  ArrayRef<int64_t> rest = op.getSrcType().getShape();
  for (auto [index, group] : llvm::enumerate(op.getReassociation())) {
    ArrayRef<int64_t> sizes = rest.take_front(cast<ArrayAttr>(group).size());
    if (llvm::is_contained(sizes, 0) && ShapedType::isDynamicShape(sizes))
      return checker.reject().repair("made an empty tensor", replaceWithEmpty)
             << "reassociation group " << index
             << " joins a size of 0 with a dynamic size";
    rest = rest.drop_front(sizes.size());
  }
  return success();
}

constexpr Rule sliceLayoutRule =
    Rule::precondition("lower-tensor-slice-layout")
        .summary("The strides of a rank-reducing slice that is bufferized show "
                 "which dimensions it drops.")
        .source("`memref.subview` is built without the last dimensions of size "
                "1, and verified without the first ones that have the same "
                "strides. The rule takes the buffer to be contiguous.")
        .remedy("give each dimension of size 1 the stride 1")
        .repair("Each dimension with one element gets the stride 1.");

static RankedTensorType getWholeType(ExtractSliceOp op) {
  return op.getSourceType();
}
static RankedTensorType getWholeType(InsertSliceOp op) {
  return op.getDestType();
}

template <typename OpT>
static void useUnitStrides(OpT op, RewriterBase &rewriter) {
  SmallVector<OpFoldResult> strides = op.getMixedStrides();
  for (auto [stride, size, whole] : llvm::zip_equal(
           strides, op.getStaticSizes(), getWholeType(op).getShape()))
    if (size == 1 || whole == 1)
      stride = rewriter.getIndexAttr(1);
  auto [entries, operands] = decomposeMixedValues(strides);
  rewriter.startOpModification(op);
  op.setStaticStrides(entries);
  op.getStridesMutable().assign(operands);
  rewriter.finalizeOpModification(op);
}

template <typename OpT>
static LogicalResult checkSliceLayout(OpT op, RankedTensorType slice,
                                      Checker &checker) {
  ArrayRef<int64_t> shape = getWholeType(op).getShape();
  ArrayRef<int64_t> sizes = op.getStaticSizes();
  if (slice.getShape().size() == shape.size() ||
      !llvm::is_contained(slice.getShape(), 1))
    return success();
  auto dropped = computeRankReductionMask(sizes, slice.getShape());
  if (!dropped)
    return success();

  SmallVector<int64_t> strides, built, surplus;
  for (auto [dim, step] : llvm::enumerate(op.getStaticStrides())) {
    strides.push_back(
        (CheckedSize::product(shape.drop_front(dim + 1)) * step).get());
    (dropped->contains(dim) ? surplus : built).push_back(strides.back());
  }
  SmallVector<int64_t> verified;
  for (auto [size, stride] : llvm::zip_equal(sizes, strides)) {
    auto *match = llvm::find(surplus, stride);
    if (size == 1 && match != surplus.end())
      surplus.erase(match);
    else
      verified.push_back(stride);
  }
  if (built == verified)
    return success();
  return checker.reject().repair("gave them the stride 1", useUnitStrides<OpT>)
         << "has strides that leave open which dimension of size 1 it drops";
}

void harden::populateBufferViewRules(RuleRegistry &rules) {
  auto bind = [&](const Rule &rule) {
    return rules.add(rule)
        .before(bufferizePass)
        .unless(isExemptFromBufferization);
  };
  bind(scalarRule)
      .on<CollapseShapeOp>([](CollapseShapeOp op, Checker &checker) {
        return checkScalar(op.getResultType(), op.getSrcType(), checker);
      })
      .on<ExpandShapeOp>([](ExpandShapeOp op, Checker &checker) {
        return checkScalar(op.getSrcType(), op.getResultType(), checker);
      });
  bind(outputShapeRule).on<ExpandShapeOp>(checkOutputShape);
  bind(zeroGroupRule).on<CollapseShapeOp>(checkZeroGroup);
  bind(sliceLayoutRule)
      .on<ExtractSliceOp>([](ExtractSliceOp op, Checker &checker) {
        return checkSliceLayout(op, op.getType(), checker);
      })
      .on<InsertSliceOp>([](InsertSliceOp op, Checker &checker) {
        return checkSliceLayout(op, op.getSourceType(), checker);
      });
}
