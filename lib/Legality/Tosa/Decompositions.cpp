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
#include "Legality/Tosa/TosaBuilder.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Legality/Tosa/TransposeConvPhases.h"
#include "Support/CheckedSize.h"
#include "Support/Constants.h"
#include "Support/DeadOps.h"
#include "Support/TrialFold.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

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
        .remedy("give the bias the element type of the result, and pad the "
                "weight or the input with a tosa.pad of its own")
        .repair("The bias is cast to the result's type, and the weight or the "
                "input is padded by a `tosa.pad` of its own.");

constexpr Rule localBoundRule =
    Rule::precondition("lower-decomposed-local-bound")
        .summary("A `transpose_conv2d` with `local_bound` that is decomposed "
                 "has a kernel size that is a multiple of its stride.")
        .source("`tosa-optional-decompositions` pads the kernel with zeros and "
                "multiplies them by the input. An infinity or a NaN then "
                "spoils outputs that do not read it, which the specification "
                "allows only without `local_bound`.")
        .remedy("drop local_bound, if the input is finite")
        .repair("Outputs with different numbers of taps are computed by "
                "different convolutions, and interleaved.");

/// The operands of both convolutions.
enum : uint8_t { Input, Weight, Bias, InputZp, WeightZp };

static bool isOne(int64_t value) { return value == 1; }

/// Returns whether the shapes of `op` are static enough for a decomposition.
static bool hasStaticImage(Operation *op) {
  auto isStaticBeyondBatch = [](Value value) {
    TensorType type = getTensorType(value);
    return type.hasRank() &&
           ShapedType::isStaticShape(type.getShape().drop_front());
  };
  return isStaticBeyondBatch(op->getOperand(Input)) &&
         isStaticBeyondBatch(op->getResult(0)) &&
         getTensorType(op->getOperand(Weight)).hasStaticShape();
}

/// Returns whether the pattern for a strided convolution starts on `op`.
static bool isDecomposed(TransposeConv2DOp op) {
  return !llvm::all_of(op.getStride(), isOne) && hasStaticImage(op) &&
         getTensorType(op.getBias()).hasStaticShape();
}

/// Returns whether `op` is turned into a multiplication, provided that any zero
/// point that an op computes folds to a constant.
static bool isDecomposed(DepthwiseConv2DOp op) {
  return llvm::all_of(op.getStride(), isOne) && hasStaticImage(op) &&
         llvm::all_of(getTensorType(op.getWeight()).getShape().take_front(2),
                      isOne) &&
         getElementTypeOrSelf(op.getInput()).isIntOrFloat() &&
         getElementTypeOrSelf(op.getWeight()).isIntOrFloat() &&
         op.getInputZp().getDefiningOp() && op.getWeightZp().getDefiningOp();
}

/// Binds `check` to those of `OpTs` that are decomposed.
template <typename... OpTs, typename Fn>
static void ifDecomposed(RuleBinder binder, Fn check) {
  binder.on<OpTs...>([check](auto op, Checker &checker) {
    return isDecomposed(op) ? check(op, checker) : success();
  });
}

//===----------------------------------------------------------------------===//
// Ranks and encodings
//===----------------------------------------------------------------------===//

/// Returns what the operands of `op` tell of the shape of its result, as far as
/// that decides whether it is lowered.
static SmallVector<int64_t> getResultShape(Operation *op) {
  SmallVector<int64_t> shape(4, ShapedType::kDynamic);
  auto conv = dyn_cast<TransposeConv2DOp>(op);
  if (!conv || !getTensorType(conv.getWeight()).hasRank())
    return shape;
  ArrayRef<int64_t> input = getTensorType(conv.getInput()).getShape();
  ArrayRef<int64_t> weight = getTensorType(conv.getWeight()).getShape();
  shape.front() = input.front();
  shape.back() = weight.front();
  for (unsigned axis : {1, 2}) {
    CheckedSize size =
        (CheckedSize(input[axis]) - 1) * conv.getStride()[axis - 1] +
        weight[axis] + conv.getOutPad()[2 * axis - 2] +
        conv.getOutPad()[2 * axis - 1];
    if (size.isStatic() && size.get() > 0)
      shape[axis] = size.get();
  }
  return shape;
}

static void rankResult(Operation *op, RewriterBase &rewriter) {
  TosaBuilder(op, rewriter)
      .retypeResult<tensor::CastOp>(
          getTensorType(op->getResult(0)).clone(getResultShape(op)));
}

static LogicalResult checkOperandRanked(Operation *op, unsigned index,
                                        Checker &checker) {
  TensorType type = getTensorType(op->getOperand(index));
  if (type.hasRank())
    return success();
  return rejectUnsupported(checker, "the {0} has the unranked type '{1}'",
                           index == Bias ? "bias" : "input", type)
      .repair("cast it to the rank that it must have",
              [index](Operation *conv, RewriterBase &rewriter) {
                TosaBuilder(conv, rewriter)
                    .castOperand(index,
                                 SmallVector<int64_t>(index == Bias ? 1 : 4,
                                                      ShapedType::kDynamic));
              });
}

/// Each pattern starts by looking for a dynamic size, first in the height of
/// the input and then in that of the result.
static LogicalResult checkRanks(Operation *op, Checker &checker) {
  if (failed(checkOperandRanked(op, Input, checker)))
    return failure();
  TensorType type = getTensorType(op->getResult(0));
  if (type.hasRank() || getTensorType(op->getOperand(Input)).isDynamicDim(1))
    return success();
  return rejectUnsupported(checker, "the result has the unranked type '{0}'",
                           type)
      .repair("gave it rank 4, behind a cast", rankResult);
}

static void dropEncoding(DepthwiseConv2DOp op, RewriterBase &rewriter) {
  TosaBuilder(op, rewriter)
      .retypeResult<tensor::CastOp>(
          cast<RankedTensorType>(op.getType()).dropEncoding());
}

static LogicalResult checkNoEncoding(DepthwiseConv2DOp op, Checker &checker) {
  auto type = cast<RankedTensorType>(op.getType());
  // A TOSA op takes the replacement, with or without the encoding.
  if (!type.getEncoding() ||
      llvm::all_of(op->getUsers(), llvm::IsaPred<tosa::TosaOp>))
    return success();
  return rejectUnsupported(
             checker, "the result is declared as '{0}', but is built as '{1}'",
             type, type.dropEncoding())
      .repair("added the encoding with a cast", dropEncoding);
}

//===----------------------------------------------------------------------===//
// Zero points
//===----------------------------------------------------------------------===//

/// Has `finding` offer to take the zero point `index` off its data, which
/// leaves the convolution a constant 0.
static Finding &offerSubtraction(Finding &finding, Operation *conv,
                                 unsigned index) {
  unsigned dataIndex = index == InputZp ? Input : Weight;
  if (!getElementTypeOrSelf(conv->getOperand(dataIndex)).isIntOrFloat() ||
      !getElementTypeOrSelf(conv->getOperand(index)).isIntOrFloat())
    return finding;
  return finding.repair(
      "subtracted the zero point first",
      [=](Operation *op, RewriterBase &rewriter) {
        TosaBuilder b(op, rewriter);
        Type type = getElementTypeOrSelf(op->getOperand(index));
        // The zero point of any other type has to be 0.
        if (type.isInteger(8)) {
          type = rewriter.getI32Type();
          Value data = b.convert(op->getOperand(dataIndex), type);
          Value zeroPoint =
              b.reshape(b.convert(op->getOperand(index), type), {1, 1, 1, 1});
          b.setOperand(dataIndex,
                       b.create<tosa::SubOp>(data.getType(), data, zeroPoint));
        }
        b.setOperand(index, b.scalar(rewriter.getZeroAttr(type)));
      });
}

/// The pattern has made ops by the time that it gives up on a zero point, so
/// the driver never converges.
static LogicalResult checkZeroPointsConstant(Operation *op, Checker &checker) {
  for (unsigned index : {InputZp, WeightZp})
    if (!getFoldedConstant(op->getOperand(index)))
      return offerSubtraction(
          rejectUnsupported(checker,
                            "{0}_zp is not a constant, and a stride is not 1",
                            index == InputZp ? "input" : "weight"),
          op, index);
  return success();
}

static LogicalResult checkZeroPointSign(Operation *op, Checker &checker) {
  for (unsigned index : {InputZp, WeightZp}) {
    Value zeroPoint = op->getOperand(index);
    Type type = getElementTypeOrSelf(zeroPoint);
    if (!type.isUnsignedInteger() ||
        type == getElementTypeOrSelf(op->getResult(0)))
      continue;
    std::optional<StoredElements> stored =
        StoredElements::get(getFoldedConstant(zeroPoint));
    if (stored && (*stored)[0].isNegative())
      return offerSubtraction(
          rejectUnsupported(checker, "the zero point {0} would be read as {1}",
                            (*stored)[0].getLimitedValue(),
                            (*stored)[0].trySExtValue().value_or(-1)),
          op, index);
  }
  return success();
}

//===----------------------------------------------------------------------===//
// Element types
//===----------------------------------------------------------------------===//

/// Returns the signless storage type if `type` is quantized, and else `type`.
static TensorType getStored(TensorType type) {
  auto quantized = dyn_cast<quant::QuantizedType>(type.getElementType());
  if (!quantized)
    return type;
  return cast<TensorType>(type.clone(IntegerType::get(
      type.getContext(), quantized.getStorageTypeIntegralWidth())));
}

/// Gives the bias and the result one type that is an integer or a float.
static void unifyBias(Operation *op, RewriterBase &rewriter) {
  TosaBuilder b(op, rewriter);
  Value bias = op->getOperand(Bias);
  if (TensorType type = getStored(getTensorType(bias)); type != bias.getType())
    bias = b.create<quant::StorageCastOp>(type, bias);
  TensorType result = getStored(getTensorType(op->getResult(0)));
  b.setOperand(Bias, b.convert(bias, result.getElementType()));
  if (result != op->getResult(0).getType())
    b.retypeResult<quant::StorageCastOp>(result);
}

static Finding &offerUnifiedBias(Finding &finding, Operation *op) {
  for (Value value : {op->getOperand(Bias), Value(op->getResult(0))})
    if (!getStored(getTensorType(value)).getElementType().isIntOrFloat())
      return finding;
  return finding.repair("gave the bias and the result one type of number",
                        unifyBias);
}

static LogicalResult checkBiasHasZero(Operation *op, Checker &checker) {
  Type type = getElementTypeOrSelf(op->getOperand(Bias));
  if (type.isIntOrFloat())
    return success();
  return offerUnifiedBias(
      rejectUnsupported(
          checker,
          "the bias has element type '{0}', expected an integer or a float",
          type),
      op);
}

/// A zero point is subtracted as an integer of the result's type.
static LogicalResult checkZeroPointFitsResult(Operation *op, Checker &checker) {
  Type type = getElementTypeOrSelf(op->getResult(0));
  auto mayBeNonZero = [](Value zeroPoint) {
    return getElementTypeOrSelf(zeroPoint).isInteger(8) &&
           getScalarInteger(zeroPoint) != 0;
  };
  if (type.isInteger() ||
      llvm::none_of(op->getOperands().drop_front(InputZp), mayBeNonZero))
    return success();
  Finding &finding = rejectUnsupported(
      checker, "the result has element type '{0}', expected an integer", type);
  return isa<FloatType>(type) ? finding : offerUnifiedBias(finding, op);
}

static LogicalResult checkBiasType(Operation *op, Checker &checker) {
  Type bias = getElementTypeOrSelf(op->getOperand(Bias));
  Type result = getElementTypeOrSelf(op->getResult(0));
  // The addition of an integer zero folds away.
  if (bias == result ||
      (result.isInteger() && getScalarInteger(op->getOperand(Bias)) == 0 &&
       getSplat(op->getOperand(Bias))))
    return success();
  return offerUnifiedBias(
      rejectUnsupported(
          checker, "the bias has element type '{0}', but the result has '{1}'",
          bias, result),
      op);
}

//===----------------------------------------------------------------------===//
// Padding
//===----------------------------------------------------------------------===//

static Finding &rejectUneven(TransposeConv2DOp op, int64_t axis,
                             Checker &checker) {
  return rejectUnsupported(
      checker, "kernel size {0} is not a multiple of stride {1}",
      getTensorType(op.getWeight()).getDimSize(axis), op.getStride()[axis - 1]);
}

static LogicalResult checkLocalBound(TransposeConv2DOp op, Checker &checker) {
  std::optional<int64_t> axis = findUnevenAxis(op);
  if (!axis || !op.getLocalBound() ||
      !isa<FloatType>(op.getType().getElementType()))
    return success();
  Finding &finding = rejectUneven(op, *axis, checker)
                     << ", and local_bound is set";
  if (!canCountPhases(op))
    return finding;
  return finding.repair("split it by the number of taps", splitPhases);
}

static LogicalResult checkWeightPadding(TransposeConv2DOp op,
                                        Checker &checker) {
  Type input = getElementTypeOrSelf(op.getInput());
  Type weight = getElementTypeOrSelf(op.getWeight());
  // `tosa.pad` compares no other types.
  auto isCompared = [](Type type) {
    return type.isIntOrFloat() || isa<quant::UniformQuantizedType>(type);
  };
  std::optional<int64_t> axis = findUnevenAxis(op);
  if (!axis || input == weight || !isCompared(input) || !isCompared(weight))
    return success();
  Finding &finding = rejectUneven(op, *axis, checker)
                     << ", and the weight has element type " << weight
                     << " where the input has " << input;
  if (!canCountPhases(op))
    return finding;
  return finding.repair("padded the weight first", padKernel);
}

static void padInput(DepthwiseConv2DOp op, RewriterBase &rewriter) {
  SmallVector<int64_t> amounts(8);
  llvm::copy(op.getPad(), amounts.begin() + 2);
  Value padded =
      TosaBuilder(op, rewriter).pad(op.getInput(), amounts, op.getInputZp());
  rewriter.modifyOpInPlace(op, [&] {
    op.getInputMutable().assign(padded);
    op.setPad({0, 0, 0, 0});
  });
}

static LogicalResult checkInputPadding(DepthwiseConv2DOp op, Checker &checker) {
  Type input = getElementTypeOrSelf(op.getInput());
  Type result = getElementTypeOrSelf(op.getOutput());
  if (input == result ||
      llvm::all_of(op.getPad(), [](int64_t pad) { return pad == 0; }))
    return success();
  return rejectUnsupported(checker,
                           "the input is padded, and has element type '{0}' "
                           "where the result has '{1}'",
                           input, result)
      .repair("padded the input first", padInput);
}

static bool isErasedFirst(Operation *op, Checker &checker) {
  return checker.getCache<DeadOpFinder>().isDead(op);
}

void harden::populateTosaDecompositionRules(RuleRegistry &rules) {
  using Depthwise = DepthwiseConv2DOp;
  using Transposed = TransposeConv2DOp;
  PassRules pass(rules, "tosa-optional-decompositions", isErasedFirst);
  pass.stops(rankedRule)
      .creates<tensor::TensorDialect>()
      .on<Depthwise, Transposed>(checkRanks);
  ifDecomposed<Depthwise>(pass.stops(rankedRule),
                          [](Operation *op, Checker &checker) {
                            return checkOperandRanked(op, Bias, checker);
                          });
  ifDecomposed<Transposed>(pass.stops(constantOperandRule),
                           checkZeroPointsConstant);
  ifDecomposed<Transposed>(pass.stops(elementTypeRule), checkBiasHasZero);
  ifDecomposed<Depthwise>(pass.stops(elementTypeRule),
                          checkZeroPointFitsResult);
  ifDecomposed<Depthwise>(pass.stops(unsignedRule), checkZeroPointSign);
  ifDecomposed<Depthwise, Transposed>(pass.stops(mixedTypesRule),
                                      checkBiasType);
  ifDecomposed<Transposed>(pass.stops(localBoundRule), checkLocalBound);
  ifDecomposed<Transposed>(pass.stops(mixedTypesRule), checkWeightPadding);
  ifDecomposed<Depthwise>(pass.stops(mixedTypesRule), checkInputPadding);
  ifDecomposed<Depthwise>(pass.stops(resultTypeRule), checkNoEncoding);
}
