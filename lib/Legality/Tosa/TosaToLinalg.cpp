//===- TosaToLinalg.cpp - Preconditions of tosa-to-linalg -----------------===//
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
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;
using namespace mlir::tosa;

constexpr Rule patternRule =
    Rule::precondition("lower-tosa-pattern")
        .summary("Each TOSA op that `tosa-to-linalg` meets has a pattern "
                 "there, or is one that it leaves for a later pass.")
        .source("The pass leaves only constants, `apply_scale`, `concat`, "
                "`pad`, `reshape` and `slice`. Convolutions, pools, `matmul`, "
                "`transpose`, `scatter`, control flow and variables belong to "
                "passes that must come first. Custom, block-scaled and shape "
                "ops have no upstream lowering.")
        .remedy("run the pass that lowers the op first, or one of your own")
        .repair("A `transpose_conv2d` becomes loops over its kernel. A shape "
                "op whose values are known becomes a `tosa.const_shape`.");

constexpr Rule tableLengthRule =
    Rule::precondition("lower-tosa-table-length")
        .summary("A table that is lowered has at least 256 entries for `i8`, "
                 "and 513 for `i16`.")
        .source("The `REQUIRE` of TABLE in the TOSA specification. "
                "`tosa-to-linalg` reads past the end of a shorter one.")
        .remedy("give the table an entry for every input value");

/// Returns the pass that lowers `op`, among those that leave other TOSA ops
/// alone. It is empty if there is none.
static StringRef getLoweringPass(Operation *op) {
  if (isa<AvgPool2dOp, Conv2DOp, Conv3DOp, DepthwiseConv2DOp, MatMulOp,
          MaxPool2dOp, TransposeOp>(op))
    return "tosa-to-linalg-named";
  if (isa<ScatterOp, YieldOp>(op))
    return "tosa-to-scf";
  if (isa<VariableReadOp, VariableWriteOp>(op))
    return "tosa-to-mlprogram";
  return {};
}

static LogicalResult reportMissingPattern(Operation *op, Checker &checker) {
  if (StringRef pass = getLoweringPass(op); !pass.empty())
    return rejectUnsupported(checker, "it is lowered by {0}", pass)
        .remedy("run " + pass + " first");
  if (isa<TransposeConv2DOp>(op)) {
    offerTransposedLoops(
        op,
        rejectUnsupported(checker,
                          "it is lowered only after it has been decomposed")
            .remedy(
                "give it static shapes, and run tosa-optional-decompositions "
                "and tosa-to-linalg-named first"));
    return failure();
  }
  Finding &finding = rejectUnsupported(checker, "no upstream pass lowers it");
  if (!op->hasTrait<OpTrait::tosa::TosaShapeOperator>())
    return finding.remedy("lower the op with a pass of your own first");
  return offerLiteralShape(
      finding.remedy("write the shape as a tosa.const_shape"), op->getResult(0),
      checker);
}

//===----------------------------------------------------------------------===//
// Data movement
//===----------------------------------------------------------------------===//

static LogicalResult checkSameShape(Operation *op, Checker &checker) {
  for (Value result : op->getResults())
    if (failed(checkResultShape(result, getSizes(op->getOperand(0)), checker)))
      return failure();
  return success();
}

static LogicalResult checkIdentity(IdentityOp op, Checker &checker) {
  return checkReplacement(op.getOutput(), op.getInput1().getType(), checker);
}

static LogicalResult checkGatherShape(GatherOp op, Checker &checker) {
  ArrayRef<int64_t> values = getSizes(op.getValues());
  return checkResultShape(op.getOutput(),
                          {values[0], getSizes(op.getIndices())[1], values[2]},
                          checker);
}

static LogicalResult checkMultiples(TileOp op, Checker &checker) {
  return checkAmounts(op.getMultiples(), "multiples", checker);
}

/// Stock repeats each dimension in one of its own, and has to merge the pairs.
static void lowerTile(TileOp op, RewriterBase &rewriter) {
  lowerWithStock(op, rewriter, [&](Operation *built) {
    auto reshape = dyn_cast<ReshapeOp>(built);
    if (!reshape)
      return;
    SmallVector<ReassociationIndices> pairs;
    for (int64_t dim : llvm::seq(reshape.getType().getRank()))
      pairs.push_back({2 * dim, 2 * dim + 1});
    Operation *shape = reshape.getShape().getDefiningOp();
    RepairBuilder builder(reshape, rewriter);
    builder.replace(
        builder.make<tensor::CollapseShapeOp>(reshape.getInput1(), pairs));
    rewriter.eraseOp(shape);
  });
}

/// The pattern ends in a `tosa.reshape`, which can work out only one size.
static LogicalResult checkTiledSizes(TileOp op, Checker &checker) {
  if (op.getType().getNumDynamicDims() < 2)
    return success();
  return rejectUnsupported(checker,
                           "the result has more than one dynamic size in '{0}'",
                           op.getType())
      .repair("lowered it with a tensor.collapse_shape", lowerTile);
}

static void addDataMovementRules(PassRules &pass) {
  pass.explains(resultTypeRule).on<IdentityOp>(checkIdentity);

  pass.stops(rankedRule).on<ReverseOp>(ranked({theInput, theResult}));
  pass.stops(resultTypeRule).on<ReverseOp>(checkSameShape);

  pass.explains(rankedRule)
      .on<GatherOp>(ranked({operand(0, "values"), theResult}));
  pass.stops(rankedRule).on<GatherOp>(ranked(operand(1, "indices")));
  pass.stops(resultTypeRule).on<GatherOp>(checkGatherShape);

  // The pattern asks for the rank before it looks at the multiples.
  if (hasAssertions())
    pass.stops(rankedRule).on<TileOp>(ranked(theInput));
  pass.explains(constantOperandRule)
      .on<TileOp>(literalShape(operand(1, "multiples")));
  pass.stops(rankedRule).on<TileOp>(ranked({theInput, theResult}));
  pass.stops(elementTypeRule).on<TileOp>(resultElementType(theInput));
  pass.stops(amountRule).on<TileOp>(checkMultiples);
  pass.stops(staticShapeRule).on<TileOp>(checkTiledSizes);
}

//===----------------------------------------------------------------------===//
// Tables and Fourier transforms
//===----------------------------------------------------------------------===//

static LogicalResult checkTableWidths(TableOp op, Checker &checker) {
  Type input = getElementTypeOrSelf(op.getInput1());
  Type entry = getElementTypeOrSelf(op.getTable());
  Type result = op.getType().getElementType();
  if ((input.isInteger(8) && entry.isInteger(8) && result.isInteger(8)) ||
      (input.isInteger(16) && entry.isInteger(16) && result.isInteger(32)))
    return success();
  return rejectUnsupported(
      checker,
      "the input, table and result have element types '{0}', '{1}' "
      "and '{2}', expected i8, i8 and i8, or i16, i16 and i32",
      input, entry, result);
}

/// An 8-bit entry is copied, and a 16-bit one is computed with.
static LogicalResult checkTableEntries(TableOp op, Checker &checker) {
  Type entry = getElementTypeOrSelf(op.getTable());
  Type result = op.getType().getElementType();
  if (entry == result ||
      (entry.isSignlessInteger() && result.isSignlessInteger()))
    return success();
  return rejectUnsupported(
      checker,
      "the table and the result have element types '{0}' and '{1}', "
      "expected signless integers",
      entry, result);
}

static LogicalResult checkTableLength(TableOp op, Checker &checker) {
  Type type = getStorageType(op.getInput1());
  int64_t length = getSize(op.getTable(), 0);
  int64_t needed = type.isInteger(8) ? 256 : 513;
  if (ShapedType::isDynamic(length) || length >= needed)
    return success();
  return rejectUnsupported(checker,
                           "the table has {0} entries, but '{1}' indexes {2}",
                           length, type, needed);
}

static LogicalResult checkHalfSpectrum(RFFT2dOp op, Checker &checker) {
  SmallVector<int64_t, 3> shape(getSizes(op.getInputReal()));
  // The pattern folds the `tensor.dim` that it makes for the width.
  auto cast = op.getInputReal().getDefiningOp<tensor::CastOp>();
  if (ShapedType::isDynamic(shape.back()) && cast &&
      cast.getSource().getType().hasRank())
    shape.back() = getSizes(cast.getSource()).back();
  if (ShapedType::isStatic(shape.back()))
    shape.back() = shape.back() / 2 + 1;
  if (failed(checkResultShape(op.getOutputReal(), shape, checker)))
    return failure();
  return checkResultShape(op.getOutputImag(), shape, checker);
}

static void addTransformRules(PassRules &pass) {
  pass.stops(rankedRule).on<TableOp>(ranked({theInput, theResult}));
  pass.explains(elementTypeRule).on<TableOp>(checkTableWidths);
  pass.stops(rankedRule).on<TableOp>(ranked(operand(1, "the table")));
  pass.stops(elementTypeRule)
      .on<TableOp>(elementType(theInput, signlessIntegers));
  pass.stops(elementTypeRule).on<TableOp>(checkTableEntries);
  pass.stops(tableLengthRule).on<TableOp>(checkTableLength);
  pass.stops(resultTypeRule).on<TableOp>(checkSameShape);

  pass.explains(rankedRule)
      .on<FFT2dOp, RFFT2dOp>(ranked({everyOperand, theResult}));
  pass.stops(resultTypeRule).on<FFT2dOp>(checkSameShape);
  pass.stops(resultTypeRule).on<RFFT2dOp>(checkHalfSpectrum);
}

void harden::populateTosaToLinalgRules(RuleRegistry &rules) {
  PassRules pass(rules, "tosa-to-linalg", isFoldedAway);
  pass.stops(elementTypeRule)
      .creates<arith::ArithDialect, linalg::LinalgDialect, math::MathDialect,
               scf::SCFDialect, tensor::TensorDialect>();
  addUndefinedOperandRules(pass);
  addElementwiseRules(pass);
  addCastRules(pass);
  addReductionRules(pass);
  addDataMovementRules(pass);
  addTransformRules(pass);
  addRescaleRules(pass);
  addResizeRules(pass);

  // `cond_if` and `while_loop` are legal, but their terminator is not.
  pass.explains(patternRule)
      .on<AvgPool2dOp, Conv2DOp, Conv3DOp, DepthwiseConv2DOp, MatMulOp,
          MaxPool2dOp, TransposeOp, TransposeConv2DOp, ScatterOp, YieldOp,
          VariableReadOp, VariableWriteOp, CustomOp, CastFromBlockScaledOp,
          CastToBlockScaledOp, MatmulTBlockScaledOp, AddShapeOp, ConcatShapeOp,
          DimOp, DivCeilShapeOp, DivFloorShapeOp, Exp2ShapeOp, Log2CeilShapeOp,
          Log2FloorShapeOp, MaxShapeOp, MinShapeOp, ModShapeOp, MulShapeOp,
          SliceShapeOp, SubShapeOp>(reportMissingPattern);
}
