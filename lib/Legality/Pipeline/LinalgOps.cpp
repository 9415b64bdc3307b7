//===- LinalgOps.cpp - The canonicalization of Linalg ops -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Compat/PackedShape.h"
#include "Legality/Pipeline/CastFolding.h"
#include "Legality/Pipeline/LinalgOpNames.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::linalg;

//===----------------------------------------------------------------------===//
// Fills
//===----------------------------------------------------------------------===//

constexpr Rule padIntoFillRule =
    Rule::veto("fold-linalg-pad-into-fill")
        .summary("A pad that is inserted into a fill is dropped only if its "
                 "source stays where it was.")
        .source("The pattern adds the low amount to the offset without the "
                "stride, and inserts the whole source even if a negative "
                "amount has cropped it.")
        .remedy("insert the source of the pad itself")
        .nonLocal();

static LogicalResult checkPadIntoFill(tensor::InsertSliceOp op,
                                      VetoChecker &checker) {
  auto pad = op.getSource().getDefiningOp<tensor::PadOp>();
  if (!pad || op.getSourceType().getRank() != op.getType().getRank() ||
      !isa_and_present<FillOp, tensor::InsertSliceOp>(
          op.getDest().getDefiningOp()))
    return success();
  for (auto [dim, low, high, stride, size] :
       llvm::enumerate(pad.getMixedLowPad(), pad.getMixedHighPad(),
                       op.getMixedStrides(), pad.getSourceType().getShape())) {
    if (!isZeroInteger(low) && !isOneInteger(stride))
      return checker.reject() << "would add the low amount of dimension " << dim
                              << " to the offset without the stride";
    if (getConstantIntValue(low).value_or(0) < 0 ||
        getConstantIntValue(high).value_or(0) < 0)
      return checker.reject()
             << "would insert what the pad has cropped from dimension " << dim;
    // Even an empty slice must start inside its destination.
    if (size == 0 && isZeroInteger(high))
      return checker.reject()
             << "would insert an empty source at the end of dimension " << dim;
  }
  return success();
}

constexpr Rule fillTypeRule =
    Rule::veto("fold-linalg-fill-type")
        .summary("A fill is folded into a copy or a concatenation only if that "
                 "keeps its conversion and its result type.")
        .source("The patterns fill the copy's output with a value of the "
                "input's type, drop the copy's `cast_unsigned`, and infer the "
                "type of the concatenation anew.")
        .remedy("fill a tensor of the final type")
        .nonLocal();

static LogicalResult checkFillWithCopy(CopyOp op, VetoChecker &checker) {
  Value input = op.getInputs().front(), output = op.getOutputs().front();
  Type from = getElementTypeOrSelf(input), to = getElementTypeOrSelf(output);
  if (from == to)
    return success();
  if (input.getDefiningOp<FillOp>())
    return checker.reject() << "would fill elements of type " << to
                            << " with a value of type " << from;
  if (output.getDefiningOp<FillOp>() && op.getCast() == TypeFn::cast_unsigned)
    return checker.reject()
           << "would convert " << from << " to " << to << " as signed";
  return success();
}

static LogicalResult checkConcatOfFills(tensor::ConcatOp op,
                                        VetoChecker &checker) {
  if (!llvm::all_of(op.getInputs(),
                    [](Value input) { return input.getDefiningOp<FillOp>(); }))
    return success();
  Type inferred =
      tensor::ConcatOp::inferResultType(op.getDim(), op.getInputs().getTypes());
  if (inferred == op.getType())
    return success();
  return checker.reject() << "would become a fill of type " << inferred
                          << ", but its result is " << op.getType();
}

//===----------------------------------------------------------------------===//
// Packs
//===----------------------------------------------------------------------===//

constexpr Rule unpackSliceRule =
    Rule::veto("fold-linalg-unpack-slice")
        .summary("A slice is folded into a `linalg.unpack` only if it keeps "
                 "the whole of each dimension that is not tiled.")
        .source("The pattern checks only the tiled dimensions, from which an "
                "unpack can drop the padding.")
        .remedy("slice the packed tensor")
        .nonLocal();

static LogicalResult checkUnpackSlice(UnPackOp op, VetoChecker &checker) {
  // Two other rewrites of the pattern come first.
  if (!op->hasOneUse() || op.getSource().getDefiningOp<PackOp>() ||
      op.getDest().getDefiningOp<DestinationStyleOpInterface>())
    return success();
  auto slice = dyn_cast<tensor::ExtractSliceOp>(*op->user_begin());
  if (!slice || !op.canFoldSliceOp(slice))
    return success();
  SmallVector<int64_t> outerSizes = getPackedOuterShapeWithoutTransposition(op);
  for (auto [dim, size, whole] :
       llvm::enumerate(slice.getStaticSizes(), outerSizes))
    if (!llvm::is_contained(op.getInnerDimsPos(), static_cast<int64_t>(dim)) &&
        (ShapedType::isDynamic(size) || size != whole))
      return checker.reject() << "would take in a slice of dimension " << dim
                              << ", which is not tiled";
  return success();
}

constexpr Rule emptyPackRule =
    Rule::guard("linalg-pack-no-tiles")
        .summary("A pack without a padding value has at least one tile along a "
                 "static dimension whose tile size is not known.")
        .source("The verifier of `linalg.pack` divides the size of the "
                "dimension by the number of tiles.")
        .remedy("give the op a padding value, or a constant tile size");

static LogicalResult guardTileCounts(PackOp op, Checker &checker) {
  ArrayRef<int64_t> source = op.getSourceType().getShape(),
                    packed = op.getDestType().getShape();
  ArrayRef<int64_t> order = op.getOuterDimsPerm(),
                    staticTiles = op.getStaticInnerTiles();
  if (op.getPaddingValue() || !llvm::is_contained(packed, 0) ||
      static_cast<size_t>(llvm::count(staticTiles, ShapedType::kDynamic)) !=
          op.getInnerTiles().size())
    return success();
  for (auto [dim, tile] : llvm::zip(op.getInnerDimsPos(), op.getMixedTiles())) {
    auto outer = static_cast<size_t>(
        order.empty() ? dim : llvm::find(order, dim) - order.begin());
    if (static_cast<size_t>(dim) < source.size() && outer < packed.size() &&
        packed[outer] == 0 && ShapedType::isStatic(source[dim]) &&
        !getConstantIntValue(tile))
      return checker.reject()
             << "has 0 tiles of an unknown size along dimension " << dim;
  }
  return success();
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

static Type getFoldedSourceType(OpOperand &operand) {
  auto castOp = operand.get().getDefiningOp<tensor::CastOp>();
  return tensor::canFoldIntoConsumerOp(castOp) ? castOp.getSource().getType()
                                               : nullptr;
}

static LogicalResult checkOperandCasts(Operation *op, VetoChecker &checker) {
  return checkWithTypes(op, getFoldedSourceType, checker);
}

static LogicalResult checkResultCast(tensor::CastOp op, VetoChecker &checker) {
  auto producer = op.getSource().getDefiningOp<LinalgOp>();
  if (!producer || !tensor::canFoldIntoProducerOp(op) ||
      producer->getBlock() != op->getBlock())
    return success();
  OpOperand *init = producer.getDpsInitOperand(
      cast<OpResult>(op.getSource()).getResultNumber());
  return checkWithTypes(
      producer,
      [&](OpOperand &operand) -> Type {
        return &operand == init ? op.getType() : nullptr;
      },
      checker);
}

/// The verifier compares each size with the first of its loop, so a dynamic one
/// there hides a conflict until the pattern makes it static.
static LogicalResult checkInferredSizes(Operation *op, VetoChecker &checker) {
  auto isDynamic = [](Type type) {
    auto tensor = dyn_cast<TensorType>(type);
    return tensor && !tensor.hasStaticShape();
  };
  if (llvm::none_of(op->getOperandTypes(), isDynamic))
    return success();
  auto structured = cast<LinalgOp>(op);
  llvm::SmallDenseMap<AffineExpr, int64_t> sizes;
  for (auto [operand, map] : llvm::zip_equal(
           op->getOpOperands(), structured.getIndexingMapsArray())) {
    if (!map.isProjectedPermutation())
      return success();
    for (auto [loop, size] :
         llvm::zip(map.getResults(), structured.getShape(&operand)))
      if (ShapedType::isStatic(size) &&
          sizes.try_emplace(loop, size).first->second != size)
        return checker.reject() << "would give one loop the sizes "
                                << sizes[loop] << " and " << size;
  }
  return success();
}

/// The patterns also make static the tile sizes that the packed type now shows.
template <typename OpT>
static LogicalResult checkRelayoutCasts(OpT op, VetoChecker &checker) {
  if (!op.hasPureTensorSemantics() || !tensor::hasFoldableTensorCastOperand(op))
    return success();
  auto getType = [](OpOperand &operand) {
    Type folded = getFoldedSourceType(operand);
    return cast<RankedTensorType>(folded ? folded : operand.get().getType());
  };
  RankedTensorType packed = getType(op.getDestMutable()),
                   unpacked = getType(op.getSourceMutable());
  if (std::is_same_v<OpT, UnPackOp>)
    std::swap(packed, unpacked);

  ArrayRef<int64_t> tiles = packed.getShape().drop_front(unpacked.getRank());
  if (llvm::is_contained(tiles, 0))
    return checker.reject() << "would get a tile size of 0";
  for (auto [tile, size] : llvm::zip(op.getMixedTiles(), tiles))
    if (hasAssertions() && isa<Value>(tile) && ShapedType::isStatic(size) &&
        !isConstantIntValue(tile, size))
      return checker.reject()
             << "would assert that a tile size is the constant " << size;
  if (succeeded(verifyCompatibleShape(
          packed, inferPackedType<PackOp>(unpacked, tiles, op.getInnerDimsPos(),
                                          op.getOuterDimsPerm()))))
    return success();
  return checker.reject() << "would pack " << unpacked << " into " << packed;
}

void harden::populateLinalgOpsRules(RuleRegistry &rules) {
  rules.addStructure<PackOp>();
  rules.add(emptyPackRule).on<PackOp>(guardTileCounts);
  rules.add(padIntoFillRule)
      .beforePattern<tensor::InsertSliceOp>("FoldInsertPadIntoFill",
                                            checkPadIntoFill);
  rules.add(fillTypeRule)
      .beforePattern<CopyOp>("FoldFillWithCopy", checkFillWithCopy)
      .beforePattern<tensor::ConcatOp>("FoldConcatsOfFill", checkConcatOfFills);
  // The pattern that calls an op's `canonicalize` has no name.
  rules.add(unpackSliceRule).beforePattern<UnPackOp>("", checkUnpackSlice);
  rules.add(castConflictRule)
      .beforeFoldOf(structuredOpNames, checkWithoutMemRefCasts)
      .beforePatternOn("InferStaticShapeOfOperands", structuredOpNames,
                       checkInferredSizes)
      .beforeFold<SoftmaxOp>(checkWithoutMemRefCasts)
      .beforePattern<SoftmaxOp>("FoldTensorCastProducerOp", checkOperandCasts)
      .beforePatternOn("FoldTensorCastProducerOp", structuredOpNames,
                       checkOperandCasts)
      .beforePattern<tensor::CastOp>("FoldTensorCastConsumerOp",
                                     checkResultCast)
      .beforePattern<PackOp>("FoldTensorCastPackOp", checkRelayoutCasts<PackOp>)
      .beforePattern<UnPackOp>("FoldTensorCastUnPackOp",
                               checkRelayoutCasts<UnPackOp>);
}
