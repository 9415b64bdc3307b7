//===- TosaToLinalg.cpp - Preconditions of tosa-to-linalg -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/Forecast.h"
#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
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
        .remedy("lower the op with a pass of your own first");

static LogicalResult reportMissingPattern(Operation *op, Checker &checker) {
  if (StringRef pass = getLoweringPass(op); !pass.empty())
    return rejectUnsupported(checker, "it is lowered by {0}", pass)
        .remedy("run " + pass + " first");
  if (isa<TransposeConv2DOp>(op))
    return rejectUnsupported(checker,
                             "it is lowered only after it has been decomposed")
        .remedy("give it static shapes, and run "
                "tosa-optional-decompositions and tosa-to-linalg-named "
                "first");
  Finding &finding = rejectUnsupported(checker, "no upstream pass lowers it");
  if (op->hasTrait<OpTrait::tosa::TosaShapeOperator>())
    finding.remedy("write the shape as a tosa.const_shape");
  return finding;
}

//===----------------------------------------------------------------------===//
// Reductions
//===----------------------------------------------------------------------===//

static ArrayRef<int64_t> getShape(Value value) {
  return cast<RankedTensorType>(value.getType()).getShape();
}

/// The result is an expansion of the reduced tensor, so it may be encoded.
template <typename OpT>
static LogicalResult checkReducedShape(OpT op, Checker &checker) {
  SmallVector<int64_t> shape(getShape(op.getInput()));
  if (shape.size() < 2 || op.getAxis() >= shape.size())
    return success();
  size_t axis = op.getAxis();
  shape[axis] = 1;
  ArrayRef<int64_t> declared = getShape(op.getOutput());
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
  SmallVector<int64_t> shape(getShape(op.getInput()));
  if (op.getAxis() >= shape.size())
    return success();
  shape.erase(shape.begin() + op.getAxis());
  return checkResultShape(op.getOutput(), shape, checker);
}

template <typename... OpTs>
static void addReduceRules(PassRules &pass, TypeClass lowered) {
  pass.explains(rankedRule).on<OpTs...>(ranked({theInput, theResult}));
  pass.explains(elementTypeRule).on<OpTs...>(elementType(theInput, lowered));
  pass.stops(elementTypeRule).on<OpTs...>(elementType(theInput, notUnsigned));
  (pass.stops(resultTypeRule).on<OpTs>(checkReducedShape<OpTs>), ...);
}

static void addReductionRules(PassRules &pass) {
  constexpr TypeClass booleans = {[](Type type) { return type.isInteger(1); },
                                  "i1"};
  addReduceRules<ReduceAllOp, ReduceAnyOp>(pass, booleans);
  addReduceRules<ReduceMaxOp, ReduceMinOp, ReduceProductOp, ReduceSumOp>(
      pass, integersOrFloats);

  pass.stops(rankedRule).on<ArgMaxOp>(ranked({theInput, theResult}));
  pass.explains(elementTypeRule)
      .on<ArgMaxOp>(elementType(theInput, integersOrFloats));
  pass.stops(elementTypeRule)
      .on<ArgMaxOp>(elementType({theInput, theResult}, notUnsigned));
  pass.stops(resultTypeRule).on<ArgMaxOp>(checkArgMaxShape);
  pass.stops(infinityRule).on<ArgMaxOp, ReduceMaxOp, ReduceMinOp>(checkFinite);
}

//===----------------------------------------------------------------------===//
// Data movement
//===----------------------------------------------------------------------===//

static LogicalResult checkSameShape(Operation *op, Checker &checker) {
  for (Value result : op->getResults())
    if (failed(checkResultShape(result, getShape(op->getOperand(0)), checker)))
      return failure();
  return success();
}

static LogicalResult checkIdentity(IdentityOp op, Checker &checker) {
  return checkReplacement(op.getOutput(), op.getInput1().getType(), checker);
}

static LogicalResult checkGatherShape(GatherOp op, Checker &checker) {
  ArrayRef<int64_t> values = getShape(op.getValues());
  return checkResultShape(op.getOutput(),
                          {values[0], getShape(op.getIndices())[1], values[2]},
                          checker);
}

static LogicalResult checkMultiples(TileOp op, Checker &checker) {
  return checkAmounts(op.getMultiples(), "multiples", checker);
}

/// The pattern ends in a `tosa.reshape`, which can work out only one size.
static LogicalResult checkTiledSizes(TileOp op, Checker &checker) {
  if (op.getType().getNumDynamicDims() < 2)
    return success();
  return rejectUnsupported(checker,
                           "the result has more than one dynamic size in '{0}'",
                           op.getType())
      .remedy("run tosa-infer-shapes first, or make the sizes static");
}

static void addDataMovementRules(PassRules &pass) {
  pass.explains(resultTypeRule).on<IdentityOp>(checkIdentity);

  pass.stops(rankedRule).on<ReverseOp>(ranked({theInput, theResult}));
  pass.stops(resultTypeRule).on<ReverseOp>(checkSameShape);

  pass.explains(rankedRule)
      .on<GatherOp>(ranked({operand(0, "values"), theResult}));
  pass.stops(rankedRule).on<GatherOp>(ranked(operand(1, "indices")));
  pass.stops(resultTypeRule).on<GatherOp>(checkGatherShape);

  pass.explains(constantOperandRule)
      .on<TileOp>(constantOperand(operand(1, "multiples")));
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

static LogicalResult checkHalfSpectrum(RFFT2dOp op, Checker &checker) {
  SmallVector<int64_t, 3> shape(getShape(op.getInputReal()));
  // The pattern folds the `tensor.dim` that it makes for the width.
  auto cast = op.getInputReal().getDefiningOp<tensor::CastOp>();
  if (ShapedType::isDynamic(shape.back()) && cast &&
      cast.getSource().getType().hasRank())
    shape.back() = getShape(cast.getSource()).back();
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
  pass.stops(resultTypeRule).on<TableOp>(checkSameShape);

  pass.explains(rankedRule)
      .on<FFT2dOp, RFFT2dOp>(ranked({everyOperand, theResult}));
  pass.stops(resultTypeRule).on<FFT2dOp>(checkSameShape);
  pass.stops(resultTypeRule).on<RFFT2dOp>(checkHalfSpectrum);
}

void harden::populateTosaToLinalgRules(RuleRegistry &rules) {
  PassRules pass(rules, "tosa-to-linalg", isFoldedAway);
  addElementwiseRules(pass);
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
