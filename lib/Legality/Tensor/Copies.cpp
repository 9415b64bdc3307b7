//===- Copies.cpp - Ops that are lowered to copies ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// convert-tensor-to-linalg and one-shot-bufferize lower a pad, and the latter
// a concat, by making the result and copying each input into a slice of it.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tensor/KnownValues.h"
#include "Legality/Requirements.h"
#include "Legality/Tensor/TensorLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::harden;
using tensor::ConcatOp;
using tensor::PadOp;

constexpr StringRef toLinalgPass = "convert-tensor-to-linalg";

/// Returns whether the pass that is about to run makes no copy for `op`.
static bool isNotCopied(PadOp op, Checker &checker) {
  if (checker.getPassName() == bufferizePass)
    return isExemptFromBufferization(op, checker);
  // A conversion tries the folder first.
  return !op.getNofold() && op.getResultType().hasStaticShape() &&
         op.getResultType() == op.getSourceType();
}

/// Returns what `memref.dim` may fold to on the buffer of `tensor`.
static CheckedSize getBufferSize(Value tensor, uint64_t dim) {
  // A graph region may have a cycle.
  llvm::SmallPtrSet<Operation *, 8> seen;
  while (auto type = dyn_cast<RankedTensorType>(tensor.getType())) {
    if (dim >= type.getShape().size())
      break;
    if (!type.isDynamicDim(dim))
      return type.getDimSize(dim);
    Operation *op = tensor.getDefiningOp();
    if (!op || !seen.insert(op).second)
      break;
    // Each of these has a list of the dynamic sizes of its result.
    std::optional<OperandRange> sizes;
    llvm::TypeSwitch<Operation *>(op)
        .Case<bufferization::AllocTensorOp, tensor::EmptyOp, tensor::SplatOp>(
            [&](auto maker) { sizes = maker.getDynamicSizes(); })
        .Case([&](tensor::GenerateOp op) { sizes = op.getDynamicExtents(); })
        .Case([&](tensor::ExtractSliceOp op) { sizes = op.getSizes(); });
    if (sizes && type.getDynamicDimIndex(dim) < sizes->size())
      return toSize(
          getConstantIntValue((*sizes)[type.getDynamicDimIndex(dim)]));
    tensor = getBufferDonor(cast<OpResult>(tensor));
    if (!tensor)
      break;
  }
  return ShapedType::kDynamic;
}

/// Returns the sizes for the dynamic dimensions of the result of `op`.
static SmallVector<Value> getDynamicSizes(PadOp op, RewriterBase &rewriter) {
  AffineExpr size, low, high;
  bindSymbols(op.getContext(), size, low, high);
  SmallVector<Value> sizes;
  for (int64_t dim : llvm::seq(op.getResultType().getRank())) {
    if (!op.getResultType().isDynamicDim(dim))
      continue;
    OpFoldResult sum = affine::makeComposedFoldedAffineApply(
        rewriter, op.getLoc(), size + low + high,
        {tensor::getMixedSize(rewriter, op.getLoc(), op.getSource(), dim),
         op.getMixedLowPad()[dim], op.getMixedHighPad()[dim]});
    sizes.push_back(
        getValueOrCreateConstantIndexOp(rewriter, op.getLoc(), sum));
  }
  return sizes;
}

/// Replaces a pad that keeps nothing of its source with a `tensor.generate`.
static void generatePadding(PadOp op, RewriterBase &rewriter) {
  auto generate = tensor::GenerateOp::create(
      rewriter, op.getLoc(), op.getResultType(), getDynamicSizes(op, rewriter));
  rewriter.inlineRegionBefore(op.getRegion(), generate.getBody(),
                              generate.getBody().end());
  rewriter.replaceOp(op, generate);
}

constexpr Rule negativeRule =
    Rule::precondition("lower-tensor-pad-negative")
        .summary("A pad that is lowered has no negative amount.")
        .source("The lowering copies the whole source into the result. A "
                "negative amount puts a part of that copy outside it.")
        .remedy("crop with 'tensor.extract_slice', then pad, to the size low + "
                "size + high")
        .repair("The source is cropped by a `tensor.extract_slice`, and padded "
                "by what is left of the amounts.")
        .nonLocal();

/// pad %x low[-1] high[2]  ->  pad (extract_slice %x[1] [n - 1]) low[0] high[2]
///
/// An amount may crop more than the whole source, and then also takes from the
/// padding on the other side.
static void cropSource(PadOp op, RewriterBase &rewriter) {
  Location loc = op.getLoc();
  SmallVector<OpFoldResult> lows = op.getMixedLowPad();
  SmallVector<OpFoldResult> highs = op.getMixedHighPad();
  SmallVector<OpFoldResult> sizes =
      tensor::getMixedSizes(rewriter, loc, op.getSource());
  SmallVector<OpFoldResult> offsets(sizes.size(), rewriter.getIndexAttr(0));
  SmallVector<OpFoldResult> strides(sizes.size(), rewriter.getIndexAttr(1));

  AffineExpr size, low, high, zero = rewriter.getAffineConstantExpr(0);
  bindSymbols(op.getContext(), size, low, high);
  for (size_t dim : llvm::seq(sizes.size())) {
    bool cropsLow = isNegative(getConstantIntValue(lows[dim]));
    bool cropsHigh = isNegative(getConstantIntValue(highs[dim]));
    if (!cropsLow && !cropsHigh)
      continue;
    std::array operands = {sizes[dim], lows[dim], highs[dim]};
    // Returns the least of `bounds`, or 0 if that is more.
    auto clamp = [&](ArrayRef<AffineExpr> bounds) {
      OpFoldResult least = affine::makeComposedFoldedAffineMin(
          rewriter, loc, AffineMap::get(0, 3, bounds, op.getContext()),
          operands);
      return affine::makeComposedFoldedAffineMax(
          rewriter, loc, AffineMap::get(0, 1, {size, zero}, op.getContext()),
          least);
    };
    AffineExpr total = size + low + high;
    offsets[dim] = clamp({-low, size - 1});
    sizes[dim] = clamp({size, size + low, size + high, total});
    lows[dim] = cropsLow ? clamp(zero) : clamp({low, total});
    highs[dim] = cropsHigh ? clamp(zero) : clamp({high, total});
  }
  if (llvm::any_of(sizes, isZeroInteger))
    return generatePadding(op, rewriter);

  Value slice = tensor::ExtractSliceOp::create(rewriter, loc, op.getSource(),
                                               offsets, sizes, strides);
  // The amounts may now be static where they were constant operands.
  auto pad = PadOp::create(rewriter, loc, /*resultType=*/Type(), slice, lows,
                           highs, op.getNofold());
  rewriter.inlineRegionBefore(op.getRegion(), pad.getRegion(),
                              pad.getRegion().end());
  rewriter.replaceOp(
      op, rewriter.createOrFold<tensor::CastOp>(loc, op.getType(), pad));
}

/// Returns whether the amounts of `op` leave sizes that its result can have.
static bool hasResultSizes(PadOp op, const KnownValues &lows,
                           const KnownValues &highs) {
  for (auto [dim, low, high, declared] :
       llvm::enumerate(lows, highs, op.getResultType().getShape())) {
    CheckedSize total =
        getBufferSize(op.getSource(), dim) + toSize(low) + toSize(high);
    if (total.overflows() || toSize(low).overflows() ||
        toSize(high).overflows() ||
        (total.isStatic() &&
         (total.get() < 0 ||
          (ShapedType::isStatic(declared) && declared != total.get()))))
      return false;
  }
  return true;
}

static LogicalResult checkNegative(PadOp op, Checker &checker) {
  KnownValues lows = getKnownValues(op.getStaticLow(), op.getLow());
  KnownValues highs = getKnownValues(op.getStaticHigh(), op.getHigh());
  bool isEmpty = llvm::is_contained(op.getSourceType().getShape(), 0);
  for (auto [dim, low, high] : llvm::enumerate(lows, highs)) {
    if (!isNegative(low) && (!isNegative(high) || isEmpty))
      continue;
    // A pad that keeps its type is no exception, as its fold is skipped.
    if (checker.getPassName() == bufferizePass && isNotCopied(op, checker))
      return success();
    Finding &finding = checker.reject()
                       << (isNegative(low) ? "low" : "high") << " amount "
                       << (isNegative(low) ? low : high).value_or(0)
                       << " of dimension " << dim << " is negative";
    if (!hasResultSizes(op, lows, highs))
      return finding;
    return finding.repair("cropped the source first", cropSource);
  }
  return success();
}

constexpr Rule boundsRule =
    Rule::precondition("lower-tensor-pad-bounds")
        .summary("The source of a pad fits in the static sizes of its result.")
        .source("The lowering makes a constant amount the static offset of a "
                "slice, whose bounds are then verified.")
        .remedy("give the result the size low + size + high")
        .nonLocal();

static LogicalResult checkBounds(PadOp op, Checker &checker) {
  KnownValues lows = getKnownValues(op.getStaticLow(), op.getLow());
  for (auto [dim, low, size, bound] :
       llvm::enumerate(lows, op.getSourceType().getShape(),
                       op.getResultType().getShape())) {
    if (!low || *low < 0 || ShapedType::isDynamic(bound) ||
        std::max<int64_t>(size, 0) <= bound - *low || isNotCopied(op, checker))
      continue;
    return checker.reject() << "source " << op.getSourceType() << " at offset "
                            << *low << " of dimension " << dim
                            << " does not fit in " << op.getResultType();
  }
  return success();
}

constexpr Rule emptyRule =
    Rule::precondition("lower-tensor-empty-copy")
        .summary("No input of a pad or a concat starts at the very end of the "
                 "result.")
        .source("The lowering copies even an empty input into a slice, and "
                "the verifier of a slice wants a static offset to be below the "
                "size, also where the slice is empty.")
        .remedy("drop the empty input, or make the result's size dynamic")
        .repair("A concat loses its empty inputs, or gets a dynamic size if "
                "they have one. A pad becomes a `tensor.generate` of its "
                "padding.")
        .nonLocal();

static Finding &rejectEmptyCopy(Type input, size_t dim, Checker &checker) {
  return checker.reject() << "input " << input
                          << " starts at the end of dimension " << dim
                          << " of the result";
}

static LogicalResult checkEmptyPadSource(PadOp op, Checker &checker) {
  KnownValues lows = getKnownValues(op.getStaticLow(), op.getLow());
  for (auto [dim, low, bound] :
       llvm::enumerate(lows, op.getResultType().getShape()))
    if (ShapedType::isStatic(bound) && low == bound &&
        !isNotCopied(op, checker))
      return rejectEmptyCopy(op.getSourceType(), dim, checker)
          .repair("generated the padding alone", generatePadding);
  return success();
}

static void dropEmptyInputs(ConcatOp op, RewriterBase &rewriter) {
  RankedTensorType type = op.getResultType();
  if (llvm::is_contained(type.getShape(), 0)) {
    ReifiedRankedShapedTypeDims shapes;
    (void)op.reifyResultShapes(rewriter, shapes);
    SmallVector<Value> sizes;
    for (auto [declared, size] : llvm::zip_equal(type.getShape(), shapes[0]))
      if (ShapedType::isDynamic(declared))
        sizes.push_back(
            getValueOrCreateConstantIndexOp(rewriter, op.getLoc(), size));
    rewriter.replaceOpWithNewOp<tensor::EmptyOp>(op, type, sizes);
    return;
  }

  unsigned numKept = 0;
  for (int64_t left = type.getDimSize(op.getDim()); left != 0; ++numKept)
    left -= cast<RankedTensorType>(op.getOperand(numKept).getType())
                .getDimSize(op.getDim());
  rewriter.modifyOpInPlace(
      op, [&] { op->eraseOperands(numKept, op.getNumOperands() - numKept); });
}

static void makeSizeDynamic(ConcatOp op, RewriterBase &rewriter) {
  SmallVector<int64_t> shape(op.getResultType().getShape());
  shape[op.getDim()] = ShapedType::kDynamic;
  Value loose =
      ConcatOp::create(rewriter, op.getLoc(), op.getResultType().clone(shape),
                       op.getDim(), op.getInputs());
  rewriter.replaceOpWithNewOp<tensor::CastOp>(op, op.getType(), loose);
}

/// An offset is static too if the dynamic sizes before it fold to constants.
static LogicalResult checkFoldedConcatOffsets(ConcatOp op, Checker &checker) {
  uint64_t dim = op.getDim();
  int64_t bound = op.getResultType().getDimSize(dim);
  CheckedSize offset = 0;
  bool isFolded = false;
  for (Value input : op.getInputs()) {
    int64_t size = cast<RankedTensorType>(input.getType()).getDimSize(dim);
    if (isFolded && offset.isStatic() &&
        (offset.get() < 0 ||
         (ShapedType::isStatic(bound) &&
          offset.get() > bound - std::max<int64_t>(size, 1))) &&
        !isExemptFromBufferization(op, checker)) {
      Finding &finding = checker.reject()
                         << "input " << input.getType() << " starts at "
                         << offset.get() << " in dimension " << dim << " of "
                         << op.getResultType();
      if (offset.get() < 0)
        return finding.remedy("give no input a negative size");
      return finding.repair("made the size dynamic", makeSizeDynamic);
    }
    isFolded |= ShapedType::isDynamic(size);
    offset = offset + getBufferSize(input, dim);
  }
  return success();
}

static LogicalResult checkEmptyConcatInput(ConcatOp op, Checker &checker) {
  CheckedSize offset = 0;
  for (Type input : op.getInputs().getTypes()) {
    for (auto [dim, bound] : llvm::enumerate(op.getResultType().getShape()))
      if (ShapedType::isStatic(bound) &&
          bound == (dim == op.getDim() ? offset.get() : 0) &&
          !isExemptFromBufferization(op, checker))
        return rejectEmptyCopy(input, dim, checker)
            .repair("dropped the empty inputs", dropEmptyInputs);
    offset = offset + cast<RankedTensorType>(input).getDimSize(op.getDim());
  }
  return checkFoldedConcatOffsets(op, checker);
}

static void castToEncoding(PadOp op, RewriterBase &rewriter) {
  auto plain = cast<PadOp>(rewriter.clone(*op));
  plain.getResult().setType(op.getResultType().dropEncoding());
  rewriter.replaceOpWithNewOp<tensor::CastOp>(op, op.getType(), plain);
}

/// The pass fills a `tensor.empty` that lacks the encoding.
static LogicalResult checkEncoding(PadOp op, Checker &checker) {
  Attribute encoding = op.getResultType().getEncoding();
  if (!encoding || op->use_empty() || !op.getConstantPaddingValue() ||
      isNotCopied(op, checker))
    return success();
  return (checker.reject() << "result has the encoding " << encoding
                           << ", which the lowering drops")
      .remedy("pad without the encoding, and add it with 'tensor.cast'")
      .repair("added the encoding with a cast", castToEncoding);
}

void harden::populateTensorCopyRules(RuleRegistry &rules) {
  constexpr std::array passes = {toLinalgPass, bufferizePass};
  rules.add(negativeRule)
      .before(passes)
      .creates<affine::AffineDialect>()
      .on<PadOp>(checkNegative);
  rules.add(boundsRule).before(passes).on<PadOp>(checkBounds);
  rules.add(emptyRule)
      .before(passes)
      .creates<affine::AffineDialect>()
      .on<PadOp>(checkEmptyPadSource);
  rules.add(emptyRule)
      .before(bufferizePass)
      .on<ConcatOp>(checkEmptyConcatInput);
  rules.add(resultTypeRule).explains(toLinalgPass).on<PadOp>(checkEncoding);
}
