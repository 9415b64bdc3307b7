//===- ExpandStridedMetadata.cpp - expand-strided-metadata ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "Legality/Pipeline/SubView.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::memref;

/// Replaces `view` with a `memref.reinterpret_cast` of the buffer that `source`
/// describes. What the type of `view` says statically takes precedence.
static void reinterpret(Operation *view, ExtractStridedMetadataOp source,
                        SmallVector<OpFoldResult> sizes,
                        SmallVector<OpFoldResult> strides,
                        RewriterBase &rewriter) {
  auto type = cast<MemRefType>(view->getResult(0).getType());
  auto [staticStrides, staticOffset] = type.getStridesAndOffset();
  auto refine = [&](MutableArrayRef<OpFoldResult> values,
                    ArrayRef<int64_t> constants) {
    for (auto [value, constant] : llvm::zip_equal(values, constants))
      if (ShapedType::isStatic(constant))
        value = rewriter.getIndexAttr(constant);
  };
  OpFoldResult offset = source.getOffset();
  refine(offset, staticOffset);
  refine(sizes, type.getShape());
  refine(strides, staticStrides);
  rewriter.replaceOpWithNewOp<ReinterpretCastOp>(
      view, type, source.getBaseBuffer(), offset, sizes, strides);
}

constexpr Rule droppedDimsRule =
    Rule::precondition("lower-memref-dropped-dims")
        .summary("The strides of a rank-reducing subview show which dimensions "
                 "it drops.")
        .source(
            "`expand-strided-metadata` tells the dimensions of size 1 apart by "
            "their strides. Where those are equal or dynamic it drops the "
            "first, and gives the others the wrong sizes and strides.")
        .remedy("slice without reducing the rank, and then collapse the shape")
        .repair("The subview keeps its rank, and a `memref.reinterpret_cast` "
                "drops the dimensions.");

static void dropDimsExplicitly(SubViewOp op, RewriterBase &rewriter) {
  auto whole = SubViewOp::create(rewriter, op.getLoc(), op.getSource(),
                                 op.getMixedOffsets(), op.getMixedSizes(),
                                 op.getMixedStrides());
  auto metadata =
      ExtractStridedMetadataOp::create(rewriter, op.getLoc(), whole);
  ArrayRef<int64_t> rest = op.getType().getShape();
  SmallVector<OpFoldResult> sizes, strides;
  for (auto [dim, size] : llvm::enumerate(op.getStaticSizes())) {
    if (rest.empty() || rest.front() != size)
      continue;
    rest = rest.drop_front();
    sizes.push_back(metadata.getSizes()[dim]);
    strides.push_back(metadata.getStrides()[dim]);
  }
  reinterpret(op, metadata, sizes, strides, rewriter);
}

static LogicalResult checkSubView(SubViewOp op, Checker &checker) {
  if (op->use_empty() || !hidesDroppedDims(op))
    return success();
  return checker.reject().repair(
             "dropped them with a 'memref.reinterpret_cast'",
             dropDimsExplicitly)
         << "has strides that leave open which dimensions of size 1 it drops";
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
  Location loc = op.getLoc();
  auto metadata = ExtractStridedMetadataOp::create(rewriter, loc, op.getSrc());
  SmallVector<OpFoldResult> sizes = op.getMixedOutputShape();
  SmallVector<OpFoldResult> strides(sizes.size());
  for (auto [group, innermost] :
       llvm::zip_equal(op.getReassociationIndices(), metadata.getStrides())) {
    Value stride = innermost;
    for (int64_t dim : llvm::reverse(group)) {
      strides[dim] = stride;
      if (dim != group.front())
        stride = arith::MulIOp::create(
            rewriter, loc, stride,
            getValueOrCreateConstantIndexOp(rewriter, loc, sizes[dim]));
    }
  }
  reinterpret(op, metadata, sizes, strides, rewriter);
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
  rules.add(droppedDimsRule).before(pass).on<SubViewOp>(checkSubView);
  rules.add(expansionRule).before(pass).on<ExpandShapeOp>(checkExpansion);
}
