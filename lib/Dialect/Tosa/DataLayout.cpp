//===- DataLayout.cpp - Concat, pad, slice and tile -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tosa/OutputSizes.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "Dialect/Tosa/StockVerifier.h"
#include "Dialect/Tosa/Tensors.h"
#include "Dialect/Tosa/TosaRules.h"
#include "Support/Constants.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <algorithm>
#include <optional>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;

constexpr Rule concatRankRule =
    Rule::guard("tosa-concat-rank")
        .summary("The ranked inputs of a `concat` have one rank.")
        .source("An `ERROR_IF` of CONCAT in the TOSA specification. Stock "
                "skips it if any input is unranked, and then reads past the "
                "end of the shorter shape.")
        .remedy("reshape the inputs to one rank");

constexpr Rule literalPaddingRule =
    Rule::guard("tosa-pad-literal-padding")
        .summary("The padding of a ranked `pad` has two entries for each "
                 "dimension, also if it is not a `tosa.const_shape`.")
        .source("Stock's verifier fails on computed padding without a message, "
                "before it compares the length. The rest of it is skipped, and "
                "the rules on sizes take its place.")
        .remedy("give the padding a start and an end for each dimension")
        .nonLocal();

constexpr Rule sliceBoundsRule =
    Rule::invariant("tosa-slice-bounds")
        .summary("A slice lies inside its input.")
        .source("An `ERROR_IF` of SLICE in the TOSA specification, and the "
                "documentation of `tosa.slice_shape`. Stock does not check a "
                "`slice`, and its folder reads out of bounds; for "
                "`slice_shape` it adds in 32 bits.")
        .remedy("reduce the start or the size; size is a count, not an end")
        .nonLocal();

/// Returns whether inferring the result type of `op` reads past a shape, given
/// the rank of its first ranked input.
static bool inferenceOverruns(tosa::ConcatOp op, int64_t firstRank) {
  int64_t axis = op.getAxisAttr().getInt();
  // The sizes along the axis are added up to the first one that is dynamic.
  bool isAdding = true;
  for (Value input : op.getInput1()) {
    int64_t rank = getRank(input).value_or(firstRank);
    if (rank > firstRank || (isAdding && rank <= axis))
      return true;
    isAdding &= ShapedType::isStatic(getSize(input, axis));
  }
  return false;
}

static LogicalResult guardConcatRank(tosa::ConcatOp op, Checker &checker) {
  std::optional<int64_t> firstRank;
  for (auto [index, input] : llvm::enumerate(op.getInput1())) {
    std::optional<int64_t> rank = getRank(input);
    if (!firstRank)
      firstRank = rank;
    if (!rank || rank == firstRank)
      continue;
    if (askStock(op, [&] {
          return success(succeeded(op.verify()) &&
                         (inferenceOverruns(op, *firstRank) ||
                          succeeded(op->getName().verifyRegionInvariants(op))));
        }) == StockOutcome::Reports)
      return success();
    return checker.reject() << "input " << index << " has rank " << *rank
                            << ", but an earlier one has rank " << *firstRank;
  }
  return success();
}

static LogicalResult visitConcatSizes(tosa::ConcatOp op, Checker &,
                                      SizeVisitor visit) {
  OutputSize size{op.getOutput(), op.getAxisAttr().getInt(), 0};
  for (Value input : op.getInput1()) {
    int64_t part = getSize(input, size.dim);
    if (ShapedType::isStatic(part))
      size.base = size.base + part;
    else
      size.step = 1;
  }
  return visit(size);
}

/// Returns whether stock's verifier gives up on `op` for its computed padding.
static bool hasComputedPadding(tosa::PadOp op) {
  Operation *source = op.getPadding().getDefiningOp();
  return source && !isa<tosa::ConstShapeOp>(source) &&
         source->hasTrait<OpTrait::tosa::TosaShapeOperator>() &&
         askStock(op) == StockOutcome::FailsSilently;
}

static LogicalResult verifyPad(tosa::PadOp op) {
  return hasComputedPadding(op) ? success() : op.verify();
}

static LogicalResult guardLiteralPadding(tosa::PadOp op, Checker &checker) {
  int64_t length = getShapeLength(op.getPadding());
  std::optional<int64_t> rank = getRank(op.getInput1());
  if (!rank || length == 2 * *rank || !hasComputedPadding(op))
    return success();
  return (checker.reject() << "padding has " << length
                           << " entries, but an input of rank " << *rank
                           << " needs " << 2 * *rank)
      .note(op.getPadding().getLoc(), "computed here");
}

/// Returns an entry of `shape`, which is dynamic if it is missing, unknown or
/// negative. Other rules see to the length and the range of a shape.
static CheckedSize getAmount(const ShapeValues &shape, int64_t index) {
  ShapeValues::Entry entry = index < shape.size() ? shape[index] : std::nullopt;
  return entry && *entry >= 0 ? *entry : CheckedSize::dynamic();
}

/// Returns how many dimensions have a size in the input or the result of `op`.
static int64_t getKnownRank(Operation *op) {
  return std::max(getSizes(op->getOperand(0)).size(),
                  getSizes(op->getResult(0)).size());
}

static LogicalResult visitPadSizes(tosa::PadOp op, Checker &checker,
                                   SizeVisitor visit) {
  ShapeValues padding = evaluateShape(op.getPadding(), checker);
  for (int64_t dim : llvm::seq(getKnownRank(op))) {
    CheckedSize input = getSize(op.getInput1(), dim);
    CheckedSize added =
        getAmount(padding, 2 * dim) + getAmount(padding, 2 * dim + 1);
    OutputSize size{op.getOutput(), dim, added, 1};
    if (input.isStatic())
      size = {op.getOutput(), dim, input + added};
    if (failed(visit(size)))
      return failure();
  }
  return success();
}

static LogicalResult visitTileSizes(tosa::TileOp op, Checker &checker,
                                    SizeVisitor visit) {
  ShapeValues multiples = evaluateShape(op.getMultiples(), checker);
  for (int64_t dim : llvm::seq(getKnownRank(op))) {
    CheckedSize input = getSize(op.getInput1(), dim);
    CheckedSize multiple = getAmount(multiples, dim);
    OutputSize size{op.getOutput(), dim, input * multiple};
    if (input.isStatic() != multiple.isStatic())
      size = {op.getOutput(), dim, 0, pickStatic(input.get(), multiple.get())};
    if (failed(visit(size)))
      return failure();
  }
  return success();
}

/// Starts a finding on the end of a slice, and names only what is known of it.
static Finding &rejectEnd(int64_t start, int64_t size, Checker &checker) {
  if (ShapedType::isDynamic(start))
    return checker.reject() << "size " << size;
  if (ShapedType::isDynamic(size))
    return checker.reject() << "start " << start;
  return checker.reject() << "start " << start << " plus size " << size;
}

static LogicalResult checkSliceBounds(tosa::SliceOp op, Checker &checker) {
  ShapeValues starts = evaluateShape(op.getStart(), checker);
  ShapeValues sizes = evaluateShape(op.getSize(), checker);
  for (int64_t dim : llvm::seq(std::max(
           {getKnownRank(op), starts.getNumStored(), sizes.getNumStored()}))) {
    int64_t start = getAmount(starts, dim).get();
    int64_t size =
        pickStatic(getAmount(sizes, dim).get(), getSize(op.getOutput(), dim));
    // What is left open counts as the least that it can be.
    CheckedSize end = CheckedSize(pickStatic(start, 0)) + pickStatic(size, 0);
    int64_t bound = getSize(op.getInput1(), dim);
    if (!end.overflows() &&
        (ShapedType::isDynamic(bound) || end.get() <= bound))
      continue;
    Finding &finding = rejectEnd(start, size, checker)
                       << " in dimension " << dim;
    if (ShapedType::isDynamic(bound))
      return finding << " overflows 64 bits";
    return finding << " exceeds the input size " << bound;
  }
  return success();
}

static LogicalResult checkShapeSliceBounds(tosa::SliceShapeOp op,
                                           Checker &checker) {
  // Folding can make the start constant in dead code, so it counts only where
  // stock verifies it too, which is beside a constant size.
  std::optional<int64_t> start;
  if (getScalarInteger(op.getSize()))
    start = getScalarInteger(op.getStart());
  int64_t size = getShapeLength(op.getOutput());
  int64_t bound = getShapeLength(op.getInput());
  if (start && *start < 0)
    return checker.reject() << "start " << *start << " is negative";
  if (start.value_or(0) + size <= bound)
    return success();
  return rejectEnd(start.value_or(ShapedType::kDynamic), size, checker)
         << " exceeds the input length " << bound;
}

static LogicalResult visitSliceSizes(tosa::SliceOp op, Checker &checker,
                                     SizeVisitor visit) {
  ShapeValues sizes = evaluateShape(op.getSize(), checker);
  for (int64_t dim : llvm::seq(std::min(getKnownRank(op), sizes.size()))) {
    CheckedSize size = getAmount(sizes, dim);
    if (sizes[dim] == -1)
      size = CheckedSize(getSize(op.getInput1(), dim)) -
             getAmount(evaluateShape(op.getStart(), checker), dim);
    if (failed(visit({op.getOutput(), dim, size})))
      return failure();
  }
  return success();
}

void harden::populateTosaDataLayoutRules(RuleRegistry &rules) {
  rules.add(concatRankRule).on<tosa::ConcatOp>(guardConcatRank);
  rules.replaceVerifier<tosa::PadOp, verifyPad>();
  rules.add(literalPaddingRule).on<tosa::PadOp>(guardLiteralPadding);
  rules.add(sliceBoundsRule)
      .on<tosa::SliceOp>(checkSliceBounds)
      .on<tosa::SliceShapeOp>(checkShapeSliceBounds);
  addSizeFormula(rules, visitConcatSizes);
  addSizeFormula(rules, visitPadSizes);
  addSizeFormula(rules, visitTileSizes);
  addSizeMatch(rules, visitSliceSizes);
}
