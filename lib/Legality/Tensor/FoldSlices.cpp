//===- FoldSlices.cpp - Vetoes on rewrites of slices ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tensor/KnownValues.h"
#include "Legality/Tensor/FoldRules.h"
#include "Legality/Tensor/TensorLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tensor;

static RankedTensorType getSliceType(ExtractSliceOp op) { return op.getType(); }
template <typename InsertOpT>
static RankedTensorType getSliceType(InsertOpT op) {
  return op.getSourceType();
}

static bool isConstant(Value value) {
  return getConstantIntValue(value).has_value();
}
static bool isConstantSize(Value value) {
  return getConstantIntValue(value).value_or(-1) >= 0;
}
static bool isNegativeConstant(Value value) {
  return isNegative(getConstantIntValue(value));
}

constexpr auto checkMarker = [](auto op,
                                VetoChecker &checker) -> LogicalResult {
  for (Value stride : op.getStrides())
    if (getConstantIntValue(stride) == ShapedType::kDynamic)
      return checker.reject()
             << "would make the stride " << ShapedType::kDynamic << " static";
  return success();
};

constexpr Rule droppedDimsRule =
    Rule::veto("fold-tensor-slice-dropped-dims")
        .summary("A rank-reducing slice keeps dropping the same dimensions "
                 "when its constants are made static.")
        .source("The pattern infers the slice's type anew, always without the "
                "first dimensions of size 1, and casts between the two types.")
        .remedy("write the constants into the slice as numbers")
        .nonLocal();

/// Returns whether the pattern for casts takes back the cast that the pattern
/// for constants puts ahead of `op`, before any other pattern sees it.
static bool isCastTakenBack(ExtractSliceOp, bool) { return false; }
template <typename InsertOpT>
static bool isCastTakenBack(InsertOpT op, bool movesDynamicSize) {
  return !movesDynamicSize && !op.getSourceType().getEncoding() &&
         llvm::none_of(op.getSizes(), isConstant) &&
         llvm::none_of(op.getOffsets(), isNegativeConstant);
}

constexpr auto checkDroppedDims = [](auto op,
                                     VetoChecker &checker) -> LogicalResult {
  size_t rank = op.getStaticSizes().size();
  size_t surplus = rank - getSliceType(op).getRank();
  if (surplus == 0 || !(llvm::any_of(op.getOffsets(), isConstantSize) ||
                        llvm::any_of(op.getSizes(), isConstantSize) ||
                        llvm::any_of(op.getStrides(), isConstant)))
    return success();

  // Every dropped size is 1, so the two choices give the same type if each
  // other size keeps its position.
  KnownValues sizes = getKnownValues(op.getStaticSizes(), op.getSizes());
  llvm::SmallBitVector dropped = op.getDroppedDims();
  size_t droppedSoFar = 0, unitsSoFar = 0;
  bool movesSize = false, movesDynamicSize = false;
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    if (size != 1 && droppedSoFar != std::min(unitsSoFar, surplus)) {
      movesSize = true;
      movesDynamicSize |= !size;
    }
    droppedSoFar += dropped.test(dim);
    unitsSoFar += size == 1;
  }
  if (!movesSize || isCastTakenBack(op, movesDynamicSize))
    return success();
  return checker.reject() << "would drop other dimensions than "
                          << getSliceType(op) << " does";
};

static LogicalResult checkNewBounds(RankedTensorType whole,
                                    ArrayRef<int64_t> offsets,
                                    ArrayRef<int64_t> sizes,
                                    ArrayRef<int64_t> strides,
                                    VetoChecker &checker) {
  if (verifyInBoundsSlice(whole.getShape(), offsets, sizes, strides).isValid)
    return success();
  return checker.reject() << "would make a slice static that is out of the "
                             "bounds of "
                          << whole;
}

static LogicalResult checkCastOfSlice(CastOp op, VetoChecker &checker) {
  auto slice = op.getSource().getDefiningOp<ExtractSliceOp>();
  if (!slice || !canFoldIntoProducerOp(op))
    return success();
  // The dynamic sizes of the slice are those of its type, in order.
  SmallVector<int64_t> sizes(slice.getStaticSizes());
  auto unknown = llvm::make_filter_range(sizes, ShapedType::isDynamic);
  auto next = unknown.begin();
  for (auto [before, after] :
       llvm::zip_equal(slice.getType().getShape(), op.getType().getShape()))
    if (ShapedType::isDynamic(before))
      *next++ = after;
  return checkNewBounds(slice.getSourceType(), slice.getStaticOffsets(), sizes,
                        slice.getStaticStrides(), checker);
}

/// A parallel loop takes a cast of an output into its body, where the slices
/// that are put into the output get the more static destination.
static LogicalResult checkLoopOutputs(Operation *op, VetoChecker &checker) {
  auto loop = cast<LoopLikeOpInterface>(op);
  for (auto [init, output] :
       llvm::zip(loop.getInits(), loop.getRegionIterArgs())) {
    auto castOp = init.getDefiningOp<CastOp>();
    if (!canFoldIntoConsumerOp(castOp))
      continue;
    for (Operation *user : output.getUsers()) {
      auto insert = dyn_cast<ParallelInsertSliceOp>(user);
      if (insert && insert.getDest() == output &&
          failed(checkNewBounds(
              cast<RankedTensorType>(castOp.getSource().getType()),
              insert.getStaticOffsets(), insert.getStaticSizes(),
              insert.getStaticStrides(), checker)))
        return failure();
    }
  }
  return success();
}

/// The pattern casts the source to its constant sizes and leaves it to the
/// pattern for constant operands to make them static in the op too. That one is
/// tried first, so it has declined.
constexpr auto checkSourceCast = [](auto op,
                                    VetoChecker &checker) -> LogicalResult {
  if (op.getSourceType().getRank() != op.getDestType().getRank() ||
      llvm::none_of(op.getSizes(), isConstant) ||
      llvm::any_of(op.getSizes(), isNegativeConstant))
    return success();
  return checker.reject() << "would make the source static, but cannot make "
                             "its sizes static";
};

/// An insertion that overwrites all of another's source is merged with it, at
/// the sum of their offsets.
constexpr auto checkNestedInsert = [](auto op,
                                      VetoChecker &checker) -> LogicalResult {
  auto inner = op.getSource().template getDefiningOp<InsertSliceOp>();
  if (!inner || !op.hasUnitStride() || !inner.hasUnitStride())
    return success();

  llvm::SmallBitVector dropped = op.getDroppedDims();
  SmallVector<OpFoldResult> innerSizes = inner.getMixedSizes();
  KnownValues innerOffsets =
      getKnownValues(inner.getStaticOffsets(), inner.getOffsets());
  KnownValues outerOffsets =
      getKnownValues(op.getStaticOffsets(), op.getOffsets());
  SmallVector<int64_t> offsets;
  bool isRepresentable = true;
  size_t next = 0;
  for (auto [dim, size] : llvm::enumerate(op.getMixedSizes())) {
    CheckedSize offset = toSize(outerOffsets[dim]);
    if (!dropped.test(dim)) {
      if (size != innerSizes[next])
        return success();
      offset = offset + toSize(innerOffsets[next++]);
    }
    isRepresentable &= offset.isDynamic() || offset.get() >= 0;
    offsets.push_back(offset.get());
  }
  if (!isRepresentable)
    return checker.reject() << "would get a static offset that is negative or "
                               "beyond 64 bits";
  return checkNewBounds(op.getDestType(), offsets, op.getStaticSizes(),
                        op.getStaticStrides(), checker);
};

/// The slice of a slice is merged with it, and each offset and stride that is
/// made of constants becomes static.
static LogicalResult checkNestedExtract(ExtractSliceOp op,
                                        VetoChecker &checker) {
  auto inner = checker.getProducer<ExtractSliceOp>(op.getSource());
  if (!inner)
    return success();
  llvm::SmallBitVector dropped = inner.getDroppedDims();
  auto get = [](OpFoldResult entry) {
    return toSize(getConstantIntValue(entry));
  };
  SmallVector<int64_t> offsets, sizes(inner.getStaticSizes()), strides;
  size_t next = 0;
  for (auto [dim, innerOffset, innerStride] :
       llvm::enumerate(inner.getMixedOffsets(), inner.getMixedStrides())) {
    CheckedSize offset = get(innerOffset), stride = get(innerStride);
    if (!dropped.test(dim)) {
      OpFoldResult start = op.getMixedOffsets()[next];
      if (!isZeroInteger(start))
        offset = offset + get(start) * stride;
      stride = stride * get(op.getMixedStrides()[next]);
      sizes[dim] = op.getStaticSizes()[next++];
    }
    if (offset.overflows() || stride.overflows() ||
        (offset.isStatic() && offset.get() < 0))
      return checker.reject() << "would get a static offset or stride that is "
                                 "negative or beyond 64 bits";
    offsets.push_back(offset.get());
    strides.push_back(stride.get());
  }
  return checkNewBounds(inner.getSourceType(), offsets, sizes, strides,
                        checker);
}

void harden::populateTensorSliceVetoes(RuleRegistry &rules) {
  auto guardConstantFolders = [&](const Rule &rule, auto check) {
    rules.add(rule)
        .beforePattern<ExtractSliceOp>(
            "OpWithOffsetSizesAndStridesConstantArgumentFolder", check)
        .template beforePattern<InsertSliceOp, ParallelInsertSliceOp>(
            "InsertSliceOpConstantArgumentFolder", check);
  };
  guardConstantFolders(tensorDynamicMarkerRule, checkMarker);
  guardConstantFolders(droppedDimsRule, checkDroppedDims);
  rules.add(tensorSliceBoundsRule)
      .beforePattern<CastOp>("TensorCastExtractSlice", checkCastOfSlice)
      .beforePattern<ExtractSliceOp>("MergeConsecutiveExtractSlice",
                                     checkNestedExtract)
      .beforePatternOn("FoldTensorCastOfOutputIntoForallOp", {"scf.forall"},
                       checkLoopOutputs)
      .beforePattern<InsertSliceOp, ParallelInsertSliceOp>(
          "InsertSliceOpSourceCastInserter", checkSourceCast)
      .beforePattern<InsertSliceOp, ParallelInsertSliceOp>(
          "InsertSliceOfInsertSliceFolder", checkNestedInsert);
}
