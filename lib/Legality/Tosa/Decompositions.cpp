//===- Decompositions.cpp - Decomposed convolutions -----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The preconditions of `tosa-optional-decompositions`. It turns a transposed
// convolution into an ordinary one, and a 1x1 depthwise convolution into a
// multiplication.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/OperandChecks.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/Constants.h"
#include "Support/DeadOps.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;
using namespace mlir::harden;
using tosa::DepthwiseConv2DOp;
using tosa::TransposeConv2DOp;

constexpr Rule mixedTypesRule =
    Rule::precondition("lower-decomposed-types")
        .summary("A convolution that is decomposed has one element type "
                 "wherever the decomposition takes it for granted.")
        .source("`tosa-optional-decompositions` adds the bias to the result "
                "with no cast. It also pads with a constant of the input's "
                "element type: the weight of a strided `transpose_conv2d`, and "
                "the input of a 1x1 `depthwise_conv2d` after widening it.")
        .remedy("leave out tosa-optional-decompositions");

static bool isOne(int64_t value) { return value == 1; }

static ShapedType getShapedType(Value value) {
  return cast<ShapedType>(value.getType());
}

/// Returns whether folding may turn `value` into a constant before the pass has
/// used up its iterations.
static bool mayFoldToConstant(Value value) {
  SmallVector<Value> worklist = {value};
  SmallPtrSet<Operation *, 4> seen;
  while (!worklist.empty()) {
    Operation *op = worklist.pop_back_val().getDefiningOp();
    if (!op)
      return false;
    if (op->hasTrait<OpTrait::ConstantLike>() || !seen.insert(op).second)
      continue;
    auto cast = dyn_cast<tensor::CastOp>(op);
    if (!(cast && cast.getSource().getType() == cast.getType()) &&
        !isa<tosa::AddOp, tosa::CastOp, tosa::MulOp, tosa::ReshapeOp,
             tosa::ReverseOp, tosa::SliceOp, tosa::SubOp, tosa::TransposeOp>(
            op))
      return false;
    llvm::append_range(worklist, op->getOperands());
  }
  return true;
}

/// Returns whether the shapes of `op` are static enough for a decomposition.
template <typename OpT>
static bool hasStaticImage(OpT op) {
  auto isStaticBeyondBatch = [](Value value) {
    ShapedType type = getShapedType(value);
    return type.hasRank() &&
           ShapedType::isStaticShape(type.getShape().drop_front());
  };
  return isStaticBeyondBatch(op.getInput()) &&
         isStaticBeyondBatch(op.getOutput()) &&
         getShapedType(op.getWeight()).hasStaticShape();
}

/// Returns whether the pattern for a strided convolution starts on `op`.
static bool isDecomposed(TransposeConv2DOp op) {
  return !llvm::all_of(op.getStride(), isOne) && hasStaticImage(op) &&
         getShapedType(op.getBias()).hasStaticShape();
}

/// Returns whether `op` is turned into a multiplication.
static bool isDecomposed(DepthwiseConv2DOp op) {
  return llvm::all_of(op.getStride(), isOne) && hasStaticImage(op) &&
         llvm::all_of(getShapedType(op.getWeight()).getShape().take_front(2),
                      isOne) &&
         getElementTypeOrSelf(op.getInput()).isIntOrFloat() &&
         getElementTypeOrSelf(op.getWeight()).isIntOrFloat() &&
         mayFoldToConstant(op.getInputZp()) &&
         mayFoldToConstant(op.getWeightZp());
}

/// Returns a check that applies only to an op that is decomposed.
template <typename OpT>
static auto ifDecomposed(LogicalResult (*check)(OpT, Checker &)) {
  return [check](OpT op, Checker &checker) {
    return isDecomposed(op) ? check(op, checker) : success();
  };
}

/// Each pattern starts by looking for a dynamic size, first in the height of
/// the input and then in that of the result.
static LogicalResult checkRanks(Operation *op, Checker &checker) {
  Value input = op->getOperand(0);
  if (failed(checkRanked(input, "the input", checker)))
    return failure();
  if (getShapedType(input).isDynamicDim(1))
    return success();
  return checkRanked(op->getResult(0), "the result", checker);
}

static bool isZeroSplat(Value value) {
  auto splat = getSplat(value);
  std::optional<StoredElements> stored = StoredElements::get(value);
  return splat && stored && (*stored)[0].isZero();
}

template <typename OpT>
static LogicalResult checkBiasType(OpT op, Checker &checker) {
  Type bias = getElementTypeOrSelf(op.getBias());
  Type result = getElementTypeOrSelf(op.getOutput());
  // The addition of a zero folds away.
  if (bias == result || (result.isIntOrFloat() && isZeroSplat(op.getBias())))
    return success();
  return rejectUnsupported(
             checker,
             "the bias has element type '{0}', but the result has '{1}'", bias,
             result)
      .remedy("give the bias the element type of the result");
}

//===----------------------------------------------------------------------===//
// transpose_conv2d
//===----------------------------------------------------------------------===//

/// The pattern has made ops by the time that it gives up on a zero point, so
/// the driver never converges.
static LogicalResult checkZeroPointsConstant(TransposeConv2DOp op,
                                             Checker &checker) {
  for (auto [zeroPoint, name] : {std::pair(op.getInputZp(), "input_zp"),
                                 std::pair(op.getWeightZp(), "weight_zp")})
    if (!mayFoldToConstant(zeroPoint))
      return rejectUnsupported(
          checker, "{0} is not a constant, and a stride is not 1", name);
  return success();
}

static LogicalResult checkBiasHasZero(TransposeConv2DOp op, Checker &checker) {
  return checkElementType(op.getBias(), "the bias", integersOrFloats, checker);
}

static LogicalResult checkWeightPadding(TransposeConv2DOp op,
                                        Checker &checker) {
  Type input = getElementTypeOrSelf(op.getInput());
  ShapedType weight = getShapedType(op.getWeight());
  // `tosa.pad` compares no other types.
  auto isCompared = [](Type type) {
    return type.isIntOrFloat() || isa<quant::UniformQuantizedType>(type);
  };
  if (input == weight.getElementType() || !isCompared(input) ||
      !isCompared(weight.getElementType()))
    return success();
  for (auto [size, stride] :
       llvm::zip(weight.getShape().drop_front(), op.getStride()))
    if (size % stride != 0)
      return rejectUnsupported(
          checker,
          "the weight has element type '{0}' and the input '{1}', "
          "and kernel size {2} is not a multiple of stride {3}",
          weight.getElementType(), input, size, stride);
  return success();
}

//===----------------------------------------------------------------------===//
// depthwise_conv2d
//===----------------------------------------------------------------------===//

static LogicalResult checkBiasRanked(DepthwiseConv2DOp op, Checker &checker) {
  return checkRanked(op.getBias(), "the bias", checker);
}

/// A zero point is subtracted as an integer of the result's type.
static LogicalResult checkZeroPointFitsResult(DepthwiseConv2DOp op,
                                              Checker &checker) {
  if (getScalarInteger(op.getInputZp()).value_or(0) == 0 &&
      getScalarInteger(op.getWeightZp()).value_or(0) == 0)
    return success();
  return checkElementType(op.getOutput(), "the result", integers, checker);
}

static LogicalResult checkZeroPointSign(DepthwiseConv2DOp op,
                                        Checker &checker) {
  for (Value zeroPoint : {Value(op.getInputZp()), Value(op.getWeightZp())}) {
    Type type = getElementTypeOrSelf(zeroPoint);
    if (!type.isUnsignedInteger() || type == getElementTypeOrSelf(op.getType()))
      continue;
    if (std::optional<APInt> value = findInteger(
            zeroPoint, [](const APInt &bits) { return bits.isNegative(); }))
      return rejectUnsupported(
          checker, "the zero point {0} would be read as {1}",
          value->getLimitedValue(), value->trySExtValue().value_or(-1));
  }
  return success();
}

static LogicalResult checkInputPadding(DepthwiseConv2DOp op, Checker &checker) {
  Type input = getElementTypeOrSelf(op.getInput());
  Type result = getElementTypeOrSelf(op.getOutput());
  if (input == result ||
      llvm::all_of(op.getPad(), [](int64_t pad) { return pad == 0; }))
    return success();
  return rejectUnsupported(
             checker,
             "the input is padded, and has element type '{0}' where the "
             "result has '{1}'",
             input, result)
      .remedy("pad the input with a tosa.pad of its own, or leave out "
              "tosa-optional-decompositions");
}

static LogicalResult checkNoEncoding(DepthwiseConv2DOp op, Checker &checker) {
  // A TOSA op takes the replacement, with or without the encoding.
  if (llvm::all_of(op->getUsers(), llvm::IsaPred<tosa::TosaOp>))
    return success();
  return checkPlainResult(op, checker);
}

static bool isErasedFirst(Operation *op, Checker &checker) {
  return checker.getCache<DeadOpFinder>().isDead(op);
}

void harden::populateTosaDecompositionRules(RuleRegistry &rules) {
  PassRules pass(rules, "tosa-optional-decompositions", isErasedFirst);
  pass.stops(rankedRule).on<DepthwiseConv2DOp, TransposeConv2DOp>(checkRanks);
  pass.stops(constantOperandRule)
      .on<TransposeConv2DOp>(ifDecomposed(checkZeroPointsConstant));
  pass.stops(elementTypeRule)
      .on<TransposeConv2DOp>(ifDecomposed(checkBiasHasZero));
  pass.stops(mixedTypesRule)
      .on<TransposeConv2DOp>(ifDecomposed(checkWeightPadding));
  pass.stops(mixedTypesRule)
      .on<TransposeConv2DOp>(ifDecomposed(checkBiasType<TransposeConv2DOp>));
  pass.stops(elementTypeRule)
      .on<DepthwiseConv2DOp>(ifDecomposed(checkZeroPointFitsResult));
  pass.stops(unsignedRule)
      .on<DepthwiseConv2DOp>(ifDecomposed(checkZeroPointSign));
  pass.stops(mixedTypesRule)
      .on<DepthwiseConv2DOp>(ifDecomposed(checkInputPadding));
  pass.stops(rankedRule).on<DepthwiseConv2DOp>(ifDecomposed(checkBiasRanked));
  pass.stops(mixedTypesRule)
      .on<DepthwiseConv2DOp>(ifDecomposed(checkBiasType<DepthwiseConv2DOp>));
  pass.stops(resultTypeRule)
      .on<DepthwiseConv2DOp>(ifDecomposed(checkNoEncoding));
}
