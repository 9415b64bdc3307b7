//===- ExpandStridedMetadata.cpp - expand-strided-metadata ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "Legality/Pipeline/SubView.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::memref;

/// Replaces `view` with a `memref.reinterpret_cast` of `buffer`. What the type
/// of `view` says statically takes precedence.
static void reinterpret(Operation *view, Value buffer, OpFoldResult offset,
                        ArrayRef<OpFoldResult> sizes,
                        ArrayRef<OpFoldResult> strides,
                        RewriterBase &rewriter) {
  auto type = cast<MemRefType>(view->getResult(0).getType());
  auto [staticStrides, staticOffset] = type.getStridesAndOffset();
  auto refine = [&](ArrayRef<OpFoldResult> values,
                    ArrayRef<int64_t> constants) {
    SmallVector<OpFoldResult> refined(values);
    for (auto [value, constant] : llvm::zip_equal(refined, constants))
      if (ShapedType::isStatic(constant))
        value = rewriter.getIndexAttr(constant);
    return refined;
  };
  // The op takes a negative offset only as an operand.
  MemRefType looseType = type;
  if (staticOffset < 0 && ShapedType::isStatic(staticOffset)) {
    staticOffset = ShapedType::kDynamic;
    looseType = MemRefType::Builder(type).setLayout(
        StridedLayoutAttr::get(type.getContext(), staticOffset, staticStrides));
  }
  Value result = ReinterpretCastOp::create(
      rewriter, view->getLoc(), looseType, buffer,
      refine(offset, staticOffset).front(), refine(sizes, type.getShape()),
      refine(strides, staticStrides));
  if (looseType != type)
    result = CastOp::create(rewriter, view->getLoc(), type, result);
  rewriter.replaceOp(view, result);
}

static Value multiply(Value stride, OpFoldResult factor,
                      RewriterBase &rewriter) {
  Location loc = stride.getLoc();
  return arith::MulIOp::create(
      rewriter, loc, stride,
      getValueOrCreateConstantIndexOp(rewriter, loc, factor));
}

constexpr Rule subViewRule =
    Rule::precondition("lower-memref-subview-metadata")
        .summary(
            "A subview shows by its strides which dimensions it drops, and has "
            "no constant that makes its offset or a size negative.")
        .source(
            "`expand-strided-metadata` tells the dimensions of size 1 apart by "
            "their strides. Where those are equal or dynamic it drops the "
            "first, and gives the others the wrong sizes and strides. It makes "
            "constants static, and a negative one does not verify.")
        .remedy("slice without reducing the rank, and then collapse the shape")
        .repair("The subview becomes a `memref.reinterpret_cast`, whose offset "
                "and strides Arith ops compute.")
        .nonLocal();

static void sliceExplicitly(SubViewOp op, RewriterBase &rewriter) {
  auto metadata =
      ExtractStridedMetadataOp::create(rewriter, op.getLoc(), op.getSource());
  Value offset = metadata.getOffset();
  SmallVector<OpFoldResult> sizes, strides;
  ArrayRef<int64_t> rest = op.getType().getShape();
  for (auto [start, size, staticSize, step, stride] : llvm::zip_equal(
           op.getMixedOffsets(), op.getMixedSizes(), op.getStaticSizes(),
           op.getMixedStrides(), metadata.getStrides())) {
    offset = arith::AddIOp::create(rewriter, op.getLoc(), offset,
                                   multiply(stride, start, rewriter));
    if (rest.empty() || rest.front() != staticSize)
      continue;
    rest = rest.drop_front();
    sizes.push_back(size);
    strides.push_back(multiply(stride, step, rewriter));
  }
  reinterpret(op, metadata.getBaseBuffer(), offset, sizes, strides, rewriter);
}

/// Returns whether the type or the constant operands of `op` give it an offset
/// in its buffer that is negative or beyond 64 bits.
static bool foldsToBadOffset(SubViewOp op) {
  if (int64_t declared = op.getType().getStridesAndOffset().second;
      ShapedType::isStatic(declared))
    return declared < 0;
  auto [strides, first] = op.getSourceType().getStridesAndOffset();
  CheckedSize offset = first;
  for (auto [start, stride] : llvm::zip_equal(op.getMixedOffsets(), strides))
    offset = offset + CheckedSize(stride) * getConstantIntValue(start).value_or(
                                                ShapedType::kDynamic);
  return offset.overflows() || (offset.isStatic() && offset.get() < 0);
}

/// Returns whether a static stride of `op` times that of its source is beyond
/// 64 bits, which leaves the stride dynamic in the type.
static bool hasOverflowingStride(SubViewOp op) {
  auto [strides, offset] = op.getSourceType().getStridesAndOffset();
  for (auto [stride, step] : llvm::zip_equal(strides, op.getStaticStrides()))
    if ((CheckedSize(stride) * step).overflows())
      return true;
  return false;
}

static LogicalResult checkSubView(SubViewOp op, Checker &checker) {
  auto reject = [&]() -> Finding & {
    return checker.reject().repair("rewrote it as a 'memref.reinterpret_cast'",
                                   sliceExplicitly);
  };
  // The pass multiplies and adds these without a check.
  auto isExtreme = [](OpFoldResult value) {
    return !llvm::isInt<32>(getConstantIntValue(value).value_or(0));
  };
  auto isNegative = [](Value value) {
    return getConstantIntValue(value).value_or(0) < 0;
  };
  if (op->use_empty())
    return success();
  if (hidesDroppedDims(op))
    return reject()
           << "has strides that leave open which dimensions of size 1 it drops";
  if (llvm::any_of(op.getOffsets(), isNegative) ||
      llvm::any_of(op.getSizes(), isNegative))
    return reject() << "has a negative offset or size";
  if (llvm::any_of(op.getOffsets(), isExtreme) ||
      llvm::any_of(op.getStrides(), isExtreme) || foldsToBadOffset(op) ||
      hasOverflowingStride(op))
    return reject() << "has an offset or a stride that may be out of range";
  return success();
}

constexpr Rule expansionRule =
    Rule::precondition("lower-memref-expanded-sizes")
        .summary("A dynamic size of an expansion follows from the size of its "
                 "source.")
        .source("`expand-strided-metadata` ignores `output_shape`. It divides "
                "the size of the source by the static sizes of the group, "
                "which fails if one is 0 or another is dynamic.")
        .remedy("use at most one dynamic size in a group")
        .repair("The expansion becomes a `memref.reinterpret_cast` with the "
                "sizes of `output_shape`.");

static void expandExplicitly(ExpandShapeOp op, RewriterBase &rewriter) {
  auto metadata =
      ExtractStridedMetadataOp::create(rewriter, op.getLoc(), op.getSrc());
  SmallVector<OpFoldResult> sizes = op.getMixedOutputShape();
  SmallVector<OpFoldResult> strides(sizes.size());
  for (auto [group, innermost] :
       llvm::zip_equal(op.getReassociationIndices(), metadata.getStrides())) {
    Value stride = innermost;
    for (int64_t dim : llvm::reverse(group)) {
      strides[dim] = stride;
      if (dim != group.front())
        stride = multiply(stride, sizes[dim], rewriter);
    }
  }
  reinterpret(op, metadata.getBaseBuffer(), metadata.getOffset(), sizes,
              strides, rewriter);
}

static LogicalResult checkExpansion(ExpandShapeOp op, Checker &checker) {
  ArrayRef<int64_t> rest = op.getResultType().getShape();
  for (auto [index, group] : llvm::enumerate(op.getReassociation())) {
    ArrayRef<int64_t> sizes = rest.take_front(cast<ArrayAttr>(group).size());
    rest = rest.drop_front(sizes.size());
    int64_t numDynamic = llvm::count_if(sizes, ShapedType::isDynamic);
    if (numDynamic > 1 || (numDynamic == 1 && llvm::is_contained(sizes, 0)))
      return checker.reject().repair(
                 "rewrote it as a 'memref.reinterpret_cast'", expandExplicitly)
             << "reassociation group " << index << " has a dynamic size and "
             << (numDynamic > 1 ? "another" : "a size of 0");
  }
  return success();
}

void harden::populateExpandStridedMetadataRules(RuleRegistry &rules) {
  constexpr StringRef pass = "expand-strided-metadata";
  rules.add(subViewRule).before(pass).on<SubViewOp>(checkSubView);
  rules.add(expansionRule).before(pass).on<ExpandShapeOp>(checkExpansion);
}
