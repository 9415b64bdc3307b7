//===- TypeConversion.cpp - Rescale and block scaling ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/LaterTosaOps.h"
#include "Dialect/Tosa/Tensors.h"
#include "Dialect/Tosa/TosaRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

#include <optional>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;

constexpr Rule channelsRule =
    Rule::invariant("tosa-rescale-channels")
        .summary("The multiplier and the shift of a `rescale` have one "
                 "element, or with `per_channel` one for each channel.")
        .source("The argument table and the last `ERROR_IF` of RESCALE in the "
                "TOSA specification. Stock skips them if the input is "
                "unranked.")
        .remedy("match them to the last dimension, or clear per_channel");

constexpr Rule scaleWidthRule =
    Rule::invariant("tosa-rescale-scale-width")
        .summary("Double rounding needs `scale32`, and an `i48` input rules it "
                 "out.")
        .source("Two `ERROR_IF`s of RESCALE in the TOSA specification: the "
                "16-bit scaling has no second rounding, and the 32-bit one "
                "would overflow its 64-bit product.")
        .remedy("use SINGLE_ROUND with a 16-bit multiplier, or an i32 input");

constexpr Rule unsignedRule =
    Rule::strict("tosa-rescale-unsigned")
        .summary("At most one side of a `rescale` is unsigned, and then both "
                 "have at most 16 bits.")
        .source("Seven `ERROR_IF`s of RESCALE in the TOSA specification. Front "
                "ends emit other unsigned types, and MLIR lowers them.")
        .remedy("rescale in two steps, through a signed i8 or i16");

constexpr Rule blockScaleRule =
    Rule::invariant("tosa-block-scale-shape")
        .summary("Block-scaled data ends in whole blocks, and has one scale "
                 "for each.")
        .source("The documentation of the block-scaled casts. Stock compares "
                "the scales with only one of the two data tensors, which may "
                "be unranked or dynamic.")
        .remedy("give the scales the shape of the data, with the last size "
                "divided by the block size");

static LogicalResult checkChannels(tosa::RescaleOp op, Checker &checker) {
  int64_t channels = 1;
  if (op.getPerChannel()) {
    std::optional<int64_t> rank = getRank(op.getOutput());
    if (rank == 0)
      return checker.reject()
             << "per_channel is set, but the result has rank 0";
    channels = pickStatic(getSize(op.getOutput(), rank.value_or(0) - 1),
                          getSize(op.getMultiplier(), 0));
  }
  for (Argument scale : {Argument{"multiplier", 1}, Argument{"shift", 2}})
    if (int64_t length = getSize(scale.of(op), 0);
        sizesConflict(length, channels))
      return checker.reject() << scale.name << " has " << length
                              << " elements, but needs " << channels;
  return success();
}

static LogicalResult checkScaleWidth(tosa::RescaleOp op, Checker &checker) {
  if (op.getScale32() && getStorageType(op.getInput()).isInteger(48))
    return checker.reject() << "scale32 is set for an i48 input";
  if (!op.getScale32() &&
      op.getRoundingMode() == tosa::RoundingMode::DOUBLE_ROUND)
    return checker.reject() << "rounding_mode is DOUBLE_ROUND without scale32";
  return success();
}

static LogicalResult checkUnsigned(tosa::RescaleOp op, Checker &checker) {
  if (op.getInputUnsigned() && op.getOutputUnsigned())
    return checker.reject()
           << "input_unsigned and output_unsigned are both set";
  if (!op.getInputUnsigned() && !op.getOutputUnsigned())
    return success();
  for (Argument side : {Argument{"input", 0}, Argument{"output", 5}})
    if (Type type = getStorageType(side.of(op));
        type.getIntOrFloatBitWidth() > 16)
      return checker.reject()
             << (op.getInputUnsigned() ? "input_unsigned" : "output_unsigned")
             << " is set, but the " << side.name << " is " << type;
  return success();
}

static LogicalResult checkBlocks(Value data, Value scale, int64_t blockSize,
                                 Checker &checker) {
  ArrayRef<int64_t> sizes = getSizes(data), scales = getSizes(scale);
  if (sizes.empty())
    return success();
  int64_t last = sizes.back();
  if (ShapedType::isStatic(last) && last % blockSize != 0)
    return checker.reject()
           << "last size " << last << " is not a multiple of the block size "
           << blockSize;
  if (scales.empty() || (succeeded(verifyCompatibleShape(sizes.drop_back(),
                                                         scales.drop_back())) &&
                         (ShapedType::isDynamic(last) ||
                          !sizesConflict(last / blockSize, scales.back()))))
    return success();
  return checker.reject() << "scale type " << scale.getType()
                          << " does not have one element for each block of "
                          << data.getType();
}

template <typename OpT>
static LogicalResult checkBlockScale(OpT op, Value scale, Checker &checker) {
  int64_t blockSize = tosa::BlockSizeAttr::getBlockSizeValue(op.getBlockSize());
  return success(
      succeeded(checkBlocks(op.getInputData(), scale, blockSize, checker)) &&
      succeeded(checkBlocks(op.getOutputData(), scale, blockSize, checker)));
}

/// Stock skips this if the input is unranked or the shape is computed.
static LogicalResult checkReshapedBlocks(later::ReshapeBlockScaledOp op,
                                         Checker &checker) {
  int64_t blockSize = tosa::BlockSizeAttr::getBlockSizeValue(
      op->getAttrOfType<tosa::BlockSizeAttr>("block_size").getValue());
  bool hasScales = op.getInputs().size() == 2;
  if (hasScales == (blockSize == 1))
    return checker.reject() << "block_size is " << blockSize << ", but there "
                            << (hasScales ? "are" : "are no") << " scales";
  return hasScales
             ? checkBlocks(op.getOutput(), op->getResult(1), blockSize, checker)
             : success();
}

void harden::populateTosaTypeConversionRules(RuleRegistry &rules) {
  rules.add(channelsRule).on<tosa::RescaleOp>(checkChannels);
  rules.add(scaleWidthRule).on<tosa::RescaleOp>(checkScaleWidth);
  rules.add(unsignedRule).on<tosa::RescaleOp>(checkUnsigned);
  rules.add(blockScaleRule)
      .on<later::ReshapeBlockScaledOp>(checkReshapedBlocks)
      .on<tosa::CastFromBlockScaledOp>([](auto op, Checker &checker) {
        return checkBlockScale(op, op.getInputScale(), checker);
      })
      .on<tosa::CastToBlockScaledOp>([](auto op, Checker &checker) {
        return checkBlockScale(op, op.getOutputScale(), checker);
      });
}
