//===- ShapeOperands.cpp - The !tosa.shape operands of ops ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/LaterTosaOps.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "Dialect/Tosa/Tensors.h"
#include "Dialect/Tosa/TosaRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/Sequence.h"

#include <optional>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;

constexpr Rule rankLimitRule =
    Rule::guard("tosa-rank-limit")
        .summary("A shape that gives the sizes of a tensor has at most 2^24 "
                 "entries.")
        .source("Stock expands such a shape into a vector to verify, infer or "
                "print it. A splat can ask for 16 GB in one line.")
        .remedy("give the shape one entry for each dimension of the tensor");

constexpr Rule lengthRule =
    Rule::invariant("tosa-shape-operand-length")
        .summary("The shape of a `reshape`, and the start and size of a "
                 "`slice`, have one entry for each dimension, and the padding "
                 "of a `pad` has two.")
        .source("The argument tables of PAD, RESHAPE and SLICE in the TOSA "
                "specification. Stock skips the check if the shape is computed "
                "or a tensor is unranked.")
        .remedy("give one entry for each dimension, or for a pad a low and a "
                "high amount");

constexpr Rule rangeRule =
    Rule::invariant("tosa-shape-operand-range")
        .summary("Starts, sizes and pad amounts are not negative, and "
                 "multiples, scales, kernels, strides and dilations are "
                 "positive, apart from -1 where MLIR "
                 "takes it as a placeholder. A pool pads less than its kernel.")
        .source("The `ERROR_IF`s of PAD, RESIZE, SLICE and TILE in the TOSA "
                "specification. Stock does not check a `slice`, and skips the "
                "others if a tensor is unranked or a shape is computed.")
        .remedy(
            "count from the start of the dimension; to crop, use tosa.slice")
        .nonLocal();

constexpr Rule placeholderRule =
    Rule::strict("tosa-shape-placeholder")
        .summary("No shape operand uses -1 for a value that is left open.")
        .source("The TOSA specification has no such placeholder. MLIR takes "
                "one in reshape shapes, slice starts and sizes, pad amounts "
                "and tile multiples.")
        .remedy("write out the value")
        .nonLocal();

constexpr Rule zeroSizeRule =
    Rule::strict("tosa-zero-size")
        .summary("No `reshape` or `slice` asks for a size of 0.")
        .source("The TOSA specification has no empty tensors. Stock refuses a "
                "static size of 0, but not one behind a dynamic result type.")
        .remedy("remove the op that makes the empty tensor, and its uses")
        .nonLocal();

namespace {
/// What the entries of one shape operand may be.
struct ShapeOperand {
  StringRef opName;
  Argument argument;
  int64_t minimum;
  bool takesPlaceholder;
};
} // namespace

constexpr ShapeOperand padding{
    tosa::PadOp::getOperationName(), {"padding", 1}, 0, true},
    newShape{tosa::ReshapeOp::getOperationName(), {"shape", 1}, 0, true},
    scale{tosa::ResizeOp::getOperationName(), {"scale", 1}, 1, false},
    sliceStart{tosa::SliceOp::getOperationName(), {"start", 1}, 0, true},
    sliceSize{tosa::SliceOp::getOperationName(), {"size", 2}, 0, true},
    multiples{tosa::TileOp::getOperationName(), {"multiples", 1}, 1, true},
    newValueShape{later::ReshapeBlockScaledOp::name,
                  {"new_value_shape", Argument::lastOperand},
                  0,
                  false};

constexpr ShapeOperand windowParameters[] = {
    {later::AvgPool2dAdaptiveOp::name, {"kernel", 3}, 1, false},
    {later::AvgPool2dAdaptiveOp::name, {"stride", 4}, 1, false},
    {later::AvgPool2dAdaptiveOp::name, {"pad", 5}, 0, false},
    {later::MaxPool2dAdaptiveOp::name, {"kernel", 1}, 1, false},
    {later::MaxPool2dAdaptiveOp::name, {"stride", 2}, 1, false},
    {later::MaxPool2dAdaptiveOp::name, {"pad", 3}, 0, false},
    {later::Conv2DBlockScaledOp::name, {"pad", 5}, 0, false},
    {later::Conv2DBlockScaledOp::name, {"stride", 6}, 1, false},
    {later::Conv2DBlockScaledOp::name, {"dilation", 7}, 1, false},
};

constexpr int64_t maxRank = 1 << 24;

static LogicalResult checkRankLimit(StringRef name, int64_t length,
                                    Checker &checker) {
  if (length <= maxRank)
    return success();
  return checker.reject() << name << " has " << length
                          << " entries, more than the limit of " << maxRank;
}

static LogicalResult guardLength(Operation *op, const ShapeOperand &operand,
                                 Checker &checker) {
  Value shape = operand.argument.of(op);
  int64_t length = getShapeLength(shape);
  if (length <= maxRank || !shape.getDefiningOp())
    return success();
  // Except in a reshape, stock compares the length with a rank first.
  bool rankedInput = getRank(op->getOperand(0)).has_value();
  bool rankedResult =
      op->getNumResults() != 0 && getRank(op->getResult(0)).has_value();
  if ((isa<tosa::PadOp>(op) && rankedInput && rankedResult) ||
      (isa<tosa::SliceOp>(op) && rankedInput) ||
      (isa<tosa::TileOp>(op) && (rankedInput || rankedResult)))
    return success();
  return checkRankLimit(operand.argument.name, length, checker);
}

static LogicalResult checkLength(Operation *op, const ShapeOperand &operand,
                                 Checker &checker) {
  int64_t length = getShapeLength(operand.argument.of(op));
  std::optional<int64_t> rank = getRank(op->getResult(0));
  if (rank && length != *rank)
    return checker.reject() << operand.argument.name << " has " << length
                            << " entries, but the result has rank " << *rank;
  auto slice = dyn_cast<tosa::SliceOp>(op);
  if (!slice || length == getShapeLength(slice.getSize()))
    return success();
  return checker.reject() << "start has " << length << " entries, but size has "
                          << getShapeLength(slice.getSize());
}

static LogicalResult checkPaddingLength(tosa::PadOp op, Checker &checker) {
  int64_t length = getShapeLength(op.getPadding());
  std::optional<int64_t> inputRank = getRank(op.getInput1());
  std::optional<int64_t> rank = inputRank ? inputRank : getRank(op.getOutput());
  if (rank ? length == 2 * *rank : length % 2 == 0)
    return success();
  Finding &finding = checker.reject() << "padding has " << length << " entries";
  if (!rank)
    return finding << ", which is odd";
  return finding << ", but " << (inputRank ? "an input" : "a result")
                 << " of rank " << *rank << " needs " << 2 * *rank;
}

/// Starts a finding on the first known entry for which `isBad` holds.
template <typename Fn>
static Finding *rejectEntry(Operation *op, const ShapeOperand &operand,
                            Checker &checker, Fn isBad) {
  ShapeValues shape = evaluateShape(operand.argument.of(op), checker);
  for (int64_t index : llvm::seq(shape.getNumStored()))
    if (ShapeValues::Entry entry = shape[index]; entry && isBad(*entry))
      return &(checker.reject()
               << operand.argument.name << "[" << index << "] is " << *entry);
  return nullptr;
}

static bool isPlaceholder(Operation *op, int64_t entry) {
  // A reshape also takes MLIR's own marker of a dynamic size.
  return entry == -1 ||
         (ShapedType::isDynamic(entry) && isa<tosa::ReshapeOp>(op));
}

static LogicalResult checkRange(Operation *op, const ShapeOperand &operand,
                                Checker &checker) {
  Finding *finding = rejectEntry(op, operand, checker, [&](int64_t entry) {
    if (ShapedType::isDynamic(entry) && isa<later::ReshapeBlockScaledOp>(op))
      return false;
    return entry < operand.minimum &&
           !(operand.takesPlaceholder && isPlaceholder(op, entry));
  });
  if (!finding)
    return success();
  return *finding << ", but must be at least " << operand.minimum
                  << (operand.takesPlaceholder ? ", or -1" : "");
}

/// A window that holds only padding has no value.
template <typename OpT>
static LogicalResult checkPoolPadding(OpT op, Checker &checker) {
  ShapeValues kernel = evaluateShape(op.getKernel(), checker);
  ShapeValues pad = evaluateShape(op.getPad(), checker);
  for (int64_t index : llvm::seq(pad.size()))
    if (ShapeValues::Entry size = kernel[index / 2]; size && pad[index] >= size)
      return (checker.reject() << "pad[" << index << "] is " << *pad[index]
                               << ", but must be less than kernel[" << index / 2
                               << "], which is " << *size)
          .remedy("pad less, or use a larger kernel");
  return success();
}

static LogicalResult
checkPlaceholder(Operation *op, const ShapeOperand &operand, Checker &checker) {
  if (Finding *finding = rejectEntry(op, operand, checker, [&](int64_t entry) {
        return isPlaceholder(op, entry);
      }))
    return *finding << ", a placeholder that TOSA does not have";
  return success();
}

static LogicalResult checkZeroSize(Operation *op, const ShapeOperand &operand,
                                   Checker &checker) {
  if (Finding *finding = rejectEntry(op, operand, checker,
                                     [](int64_t entry) { return entry == 0; }))
    return *finding << ", so the result is empty";
  return success();
}

static void bindOperands(RuleBinder binder,
                         LogicalResult (*check)(Operation *,
                                                const ShapeOperand &,
                                                Checker &),
                         ArrayRef<ShapeOperand> operands) {
  for (const ShapeOperand &operand : operands)
    binder.onOps(operand.opName, [=](Operation *op, Checker &checker) {
      return check(op, operand, checker);
    });
}

void harden::populateTosaShapeOperandRules(RuleRegistry &rules) {
  bindOperands(rules.add(rankLimitRule), guardLength,
               {padding, newShape, sliceSize, multiples, newValueShape});
  rules.add(rankLimitRule)
      .on<tosa::VariableOp>([](tosa::VariableOp op, Checker &checker) {
        return checkRankLimit("var_shape", op.getVarShape().getNumElements(),
                              checker);
      });
  rules.add(lengthRule).on<tosa::PadOp>(checkPaddingLength);
  bindOperands(rules.add(lengthRule), checkLength,
               {newShape, sliceStart, sliceSize, newValueShape});
  bindOperands(rules.add(rangeRule), checkRange,
               {padding, newShape, scale, sliceStart, sliceSize, multiples,
                newValueShape});
  bindOperands(rules.add(rangeRule), checkRange, windowParameters);
  rules.add(rangeRule)
      .on<later::AvgPool2dAdaptiveOp, later::MaxPool2dAdaptiveOp>(
          [](auto op, Checker &checker) {
            return checkPoolPadding(op, checker);
          });
  bindOperands(rules.add(placeholderRule), checkPlaceholder,
               {padding, newShape, sliceStart, sliceSize, multiples});
  bindOperands(rules.add(zeroSizeRule), checkZeroSize,
               {newShape, sliceSize, newValueShape});
}
