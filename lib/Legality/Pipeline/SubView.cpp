//===- SubView.cpp - The dimensions that a subview drops ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/SubView.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "Support/CheckedSize.h"
#include "mlir-harden/Core/RuleRegistry.h"

using namespace mlir;
using namespace mlir::harden;
using memref::SubViewOp;

/// Returns whether stock finds that a subview of `sizes` and `steps` has
/// `shape` and `resultStrides`, if it compares strides with `sourceStrides`.
static bool findsDroppedDims(ArrayRef<int64_t> sizes, ArrayRef<int64_t> steps,
                             ArrayRef<int64_t> sourceStrides,
                             ArrayRef<int64_t> shape,
                             ArrayRef<int64_t> resultStrides) {
  // A dimension of size 1 counts as dropped while the source has its stride
  // more often than the result does. All dynamic strides count as the same.
  SmallVector<int64_t> dropped;
  size_t next = 0;
  for (auto [size, stride, step] :
       llvm::zip_equal(sizes, sourceStrides, steps)) {
    if (size == 1) {
      int64_t surplus = llvm::count(sourceStrides, stride) -
                        llvm::count(dropped, stride) -
                        llvm::count(resultStrides, stride);
      if (surplus < 0)
        return false;
      if (surplus > 0) {
        dropped.push_back(stride);
        continue;
      }
    }
    if (next == shape.size() || size != shape[next] ||
        sizesConflict((CheckedSize(stride) * step).get(), resultStrides[next]))
      return false;
    ++next;
  }
  return next == shape.size();
}

/// Returns whether `op` drops some of the dimensions of size 1 in `sizes`, and
/// keeps others.
static bool hasChoice(SubViewOp op, ArrayRef<int64_t> sizes) {
  int64_t numDropped = op.getSourceType().getRank() - op.getType().getRank();
  return numDropped != 0 && llvm::count(sizes, 1) != numDropped;
}

static SmallVector<int64_t> getStrides(MemRefType type) {
  return type.getStridesAndOffset().first;
}

bool harden::hidesDroppedDims(SubViewOp op) {
  return hasChoice(op, op.getStaticSizes()) &&
         !findsDroppedDims(op.getStaticSizes(), op.getStaticStrides(),
                           getStrides(op.getSourceType()),
                           op.getType().getShape(), getStrides(op.getType()));
}

constexpr Rule droppedDimsRule =
    Rule::veto("fold-memref-dropped-dims")
        .summary("A rewrite looks through a rank-reducing subview only if it "
                 "finds the dimensions that are dropped.")
        .source("`SubViewOp::getDroppedDims` tells the dimensions of size 1 "
                "apart by their strides. Where those are equal or dynamic, as "
                "for a function's argument, it takes the first.")
        .remedy("slice without reducing the rank, and then collapse the shape")
        .nonLocal();

static LogicalResult checkSubView(SubViewOp subview, VetoChecker &checker) {
  if (!subview || !hidesDroppedDims(subview))
    return success();
  return checker.reject() << "would drop other dimensions than "
                          << subview.getType() << " does";
}

/// Checks the subview that takes the place of `op`, with these static values.
/// The verifier has to find its dropped dimensions by their strides too.
static LogicalResult checkRefined(SubViewOp op, MemRefType source,
                                  ArrayRef<int64_t> sizes,
                                  ArrayRef<int64_t> steps,
                                  VetoChecker &checker) {
  if (failed(checkSubView(op, checker)))
    return failure();
  if (!hasChoice(op, sizes))
    return success();
  SmallVector<int64_t> strides = getStrides(source), shape, keptStrides;
  llvm::SmallBitVector dropped = op.getDroppedDims();
  for (auto [dim, stride, size, step] :
       llvm::enumerate(strides, sizes, steps)) {
    stride = (CheckedSize(stride) * step).get();
    if (!dropped.test(dim)) {
      shape.push_back(size);
      keptStrides.push_back(stride);
    }
  }
  if (findsDroppedDims(sizes, SmallVector<int64_t>(sizes.size(), 1), strides,
                       shape, keptStrides))
    return success();
  return checker.reject()
         << "would get strides that leave open which dimensions it drops";
}

static SmallVector<int64_t> getConstants(ArrayRef<OpFoldResult> values) {
  return llvm::map_to_vector(values, [](OpFoldResult value) {
    return getConstantIntValue(value).value_or(ShapedType::kDynamic);
  });
}

static LogicalResult checkConstants(SubViewOp op, VetoChecker &checker) {
  if (op.getSourceType().getRank() == op.getType().getRank() ||
      llvm::none_of(op->getOperands(), [](Value operand) {
        return getConstantIntValue(operand).has_value();
      }))
    return success();
  return checkRefined(op, op.getSourceType(), getConstants(op.getMixedSizes()),
                      getConstants(op.getMixedStrides()), checker);
}

static LogicalResult checkSourceCast(SubViewOp op, VetoChecker &checker) {
  auto castOp = op.getSource().getDefiningOp<memref::CastOp>();
  if (!castOp || !memref::CastOp::canFoldIntoConsumerOp(castOp))
    return success();
  return checkRefined(op, cast<MemRefType>(castOp.getSource().getType()),
                      op.getStaticSizes(), op.getStaticStrides(), checker);
}

static LogicalResult checkOperands(Operation *op, VetoChecker &checker) {
  for (Value operand : op->getOperands())
    if (failed(checkSubView(operand.getDefiningOp<SubViewOp>(), checker)))
      return failure();
  return success();
}

static LogicalResult checkDim(memref::DimOp op, VetoChecker &checker) {
  // The folder takes a static size from the type.
  auto type = dyn_cast<MemRefType>(op.getSource().getType());
  std::optional<int64_t> index = op.getConstantIndex();
  if (!type || type.hasStaticShape() ||
      (index &&
       (*index < 0 || *index >= type.getRank() || !type.isDynamicDim(*index))))
    return success();
  return checkOperands(op, checker);
}

constexpr Rule nestedRule =
    Rule::veto("fold-memref-nested-subview")
        .summary("Two subviews are merged only if the one that results "
                 "verifies with the old type.")
        .source("The pattern adds up the offsets, and makes each constant sum "
                "static. That may be out of bounds, or give a static offset "
                "where the type has a dynamic one.")
        .remedy("run 'canonicalize' first")
        .nonLocal();

static LogicalResult checkNested(SubViewOp op, VetoChecker &checker) {
  auto outer = op.getSource().getDefiningOp<SubViewOp>();
  if (!outer || !op.hasUnitStride() || !outer.hasUnitStride() ||
      hidesDroppedDims(outer))
    return success();

  auto toSize = [](OpFoldResult value) {
    return CheckedSize(
        getConstantIntValue(value).value_or(ShapedType::kDynamic));
  };
  llvm::SmallBitVector dropped = outer.getDroppedDims();
  SmallVector<OpFoldResult> innerOffsets = op.getMixedOffsets();
  SmallVector<int64_t> offsets, sizes;
  size_t next = 0;
  for (auto [dim, start] : llvm::enumerate(outer.getMixedOffsets())) {
    bool isKept = !dropped.test(dim);
    CheckedSize offset =
        toSize(start) + (isKept ? toSize(innerOffsets[next]) : 0);
    if (!offset.isDynamic() && offset.get() < 0)
      return checker.reject()
             << "would get a static offset that is negative or beyond 64 bits";
    offsets.push_back(offset.get());
    sizes.push_back(isKept ? op.getStaticSizes()[next++] : 1);
  }

  MemRefType source = outer.getSourceType();
  SmallVector<int64_t> steps(sizes.size(), 1);
  if (!verifyInBoundsSlice(source.getShape(), offsets, sizes, steps).isValid)
    return checker.reject() << "would be out of the bounds of " << source;
  MemRefType inferred =
      SubViewOp::inferResultType(source, offsets, sizes, steps);
  if (inferred.getStridesAndOffset().second !=
      op.getType().getStridesAndOffset().second)
    return checker.reject()
           << "would have another offset than " << op.getType();
  return success();
}

void harden::populateSubViewRules(RuleRegistry &rules) {
  rules.add(nestedRule)
      .beforePattern<SubViewOp>("SubViewOfSubViewFolder", checkNested);
  rules.add(droppedDimsRule)
      .beforeFold<memref::DimOp>(checkDim)
      .beforePattern<SubViewOp>(
          "OpWithOffsetSizesAndStridesConstantArgumentFolder", checkConstants)
      .beforePattern<SubViewOp>("SubViewOpMemRefCastFolder", checkSourceCast)
      .beforePattern<SubViewOp>("SubViewOfSubViewFolder", checkOperands)
      .beforePatternOn("AccessOpOfSubViewOpFolder",
                       {"memref.atomic_rmw", "memref.generic_atomic_rmw",
                        "memref.load", "memref.prefetch", "memref.store"},
                       checkOperands)
      .beforePatternOn("IndexedMemCopyOpOfSubViewOpFolder",
                       {"memref.dma_start"}, checkOperands)
      .beforePatternOn("LoadOpOfSubViewOpFolder",
                       {"gpu.subgroup_mma_load_matrix", "memref.load",
                        "nvgpu.ldmatrix", "vector.load", "vector.maskedload",
                        "vector.transfer_read"},
                       checkOperands)
      .beforePatternOn("StoreOpOfSubViewOpFolder",
                       {"gpu.subgroup_mma_store_matrix", "memref.store",
                        "vector.maskedstore", "vector.store",
                        "vector.transfer_write"},
                       checkOperands)
      .beforePatternOn("AffineLoadOpOfSubViewOpFolder", {"affine.load"},
                       checkOperands)
      .beforePatternOn("AffineStoreOpOfSubViewOpFolder", {"affine.store"},
                       checkOperands);
}
