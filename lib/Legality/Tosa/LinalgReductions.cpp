//===- LinalgReductions.cpp - Reductions to Linalg ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Dialect/Tosa/Tensors.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "Legality/Tosa/StockLowering.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;
using namespace mlir::tosa;

constexpr Rule indexWidthRule =
    Rule::precondition("lower-tosa-index-width")
        .summary("The result of an `argmax` that is lowered can hold every "
                 "index along its axis.")
        .source("ARGMAX yields `i32` in the TOSA specification. Stock takes "
                "any integer type, and `tosa-to-linalg` truncates the index.")
        .remedy("give the result the element type i32");

/// The result is an expansion of the reduced tensor, so it may be encoded.
template <typename OpT>
static LogicalResult checkReducedShape(OpT op, Checker &checker) {
  SmallVector<int64_t> shape(getSizes(op.getInput()));
  if (shape.size() < 2 || op.getAxis() >= shape.size())
    return success();
  size_t axis = op.getAxis();
  shape[axis] = 1;
  ArrayRef<int64_t> declared = getSizes(op.getOutput());
  if (declared == ArrayRef(shape))
    return success();

  // The axis is split off its neighbour, whose dynamic size may go to either.
  size_t neighbour = axis + 1 < shape.size() ? axis + 1 : axis - 1;
  if (declared.size() == shape.size() &&
      ShapedType::isDynamic(shape[neighbour]) &&
      ShapedType::isStatic(declared[neighbour])) {
    SmallVector<int64_t> split(shape);
    split[axis] = ShapedType::kDynamic;
    split[neighbour] = declared[neighbour];
    if (declared == ArrayRef(split))
      return success();
  }
  return checkResultShape(op.getOutput(), shape, checker);
}

static LogicalResult checkArgMaxShape(ArgMaxOp op, Checker &checker) {
  SmallVector<int64_t> shape(getSizes(op.getInput()));
  if (op.getAxis() >= shape.size())
    return success();
  shape.erase(shape.begin() + op.getAxis());
  return checkResultShape(op.getOutput(), shape, checker);
}

static LogicalResult checkIndexWidth(ArgMaxOp op, Checker &checker) {
  int64_t size = getSize(op.getInput(), op.getAxis());
  auto type = dyn_cast<IntegerType>(op.getType().getElementType());
  if (ShapedType::isDynamic(size) || !type ||
      (type.isUnsigned() || type.isInteger(1)
           ? llvm::isUIntN(type.getWidth(), size - 1)
           : llvm::isIntN(type.getWidth(), size - 1)))
    return success();
  return rejectUnsupported(checker,
                           "the index {0} along axis {1} does not fit in '{2}'",
                           size - 1, op.getAxis(), Type(type));
}

/// Stock lowers the op as if its input had a signless type of twice the width.
/// Each element is then extended where it is read, which saves a copy.
static void lowerUnsignedInput(Operation *op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  Value input = builder.toStorage(op->getOperand(0));
  Type narrow = getScalarType(input);
  Type wide = builder.getIntegerType(2 * narrow.getIntOrFloatBitWidth());
  auto widened = UnrealizedConversionCastOp::create(
      builder, cast<TensorType>(input.getType()).clone(wide), input);
  Value result = builder.cloneWith(
      widened.getResults(),
      isa<ArgMaxOp>(op) ? getScalarType(op->getResult(0)) : wide);
  builder.replaceByConverted(result);

  lowerWithStock(result.getDefiningOp(), rewriter, [&](Operation *built) {
    if (!isa<linalg::GenericOp, linalg::ReduceOp>(built))
      return;
    Block &body = built->getRegion(0).front();
    BlockArgument element = body.getArgument(0);
    SmallVector<OpOperand *> uses(llvm::make_pointer_range(element.getUses()));
    rewriter.modifyOpInPlace(built, [&] {
      element.setType(getElementTypeOrSelf(input));
      builder.setInsertionPointToStart(&body);
      Value extended = builder.convert(builder.reinterpret(element, narrow),
                                       wide, /*isUnsigned=*/true);
      for (OpOperand *use : uses)
        use->set(extended);
    });
  });
  rewriter.replaceOp(widened, input);
}

static void offerUnsignedInput(Operation *op, Finding &finding) {
  if (areComputable(op->getResults()))
    finding.repair("lowered it with a zero extension of each element",
                   lowerUnsignedInput);
}

static void computeSignlessIndex(Operation *op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  builder.replaceByConverted(
      builder.cloneWith(op->getOperands(), builder.getI64Type()));
}

static void offerSignlessIndex(Operation *, Finding &finding) {
  finding.repair("made it give an i64, and converted that",
                 computeSignlessIndex);
}

/// The lowering makes a NaN for a row of nothing else, and MLIR asserts that
/// the type has one.
constexpr auto checkHasNaN = [](auto op, Checker &checker) -> LogicalResult {
  auto type = dyn_cast<FloatType>(getElementTypeOrSelf(op.getInput()));
  if (!type || op.getNanMode() != NanPropagationMode::IGNORE ||
      APFloat::semanticsHasNaN(type.getFloatSemantics()))
    return success();
  return rejectUnsupported(checker, "it ignores NaN, but '{0}' has none",
                           Type(type))
      .repair("set nan_mode to PROPAGATE, which means the same",
              [](decltype(op) op, RewriterBase &rewriter) {
                rewriter.modifyOpInPlace(
                    op, [&] { op.setNanMode(NanPropagationMode::PROPAGATE); });
              });
};

template <typename... OpTs>
static void addReduceRules(PassRules &pass, TypeClass lowered) {
  pass.explains(rankedRule).on<OpTs...>(ranked({theInput, theResult}));
  pass.explains(elementTypeRule).on<OpTs...>(elementType(theInput, lowered));
  (pass.stops(resultTypeRule).on<OpTs>(checkReducedShape<OpTs>), ...);
}

void harden::addReductionRules(PassRules &pass) {
  constexpr TypeClass booleans = {[](Type type) { return type.isInteger(1); },
                                  "i1"};
  addReduceRules<ReduceAllOp, ReduceAnyOp>(pass, booleans);
  addReduceRules<ReduceMaxOp, ReduceMinOp, ReduceProductOp, ReduceSumOp>(
      pass, integersOrFloats);

  pass.stops(rankedRule).on<ArgMaxOp>(ranked({theInput, theResult}));
  pass.explains(elementTypeRule)
      .on<ArgMaxOp>(elementType(theInput, integersOrFloats));
  pass.stops(resultTypeRule).on<ArgMaxOp>(checkArgMaxShape);
  pass.stops(indexWidthRule).on<ArgMaxOp>(checkIndexWidth);

  pass.stops(elementTypeRule)
      .on<ReduceAllOp, ReduceAnyOp>(elementType(theInput, notUnsigned))
      .on<ArgMaxOp>(elementType(theResult, notUnsigned, offerSignlessIndex))
      .on<ArgMaxOp, ReduceMaxOp, ReduceMinOp, ReduceProductOp, ReduceSumOp>(
          elementType(theInput, notUnsigned, offerUnsignedInput));
  if (hasAssertions())
    pass.stops(elementTypeRule).on<ReduceMaxOp, ReduceMinOp>(checkHasNaN);
  pass.stops(infinityRule)
      .on<ArgMaxOp, ReduceMaxOp, ReduceMinOp>(checkStartValue);
}
