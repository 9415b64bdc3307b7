//===- Convolution.cpp - Convolution and pooling --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/LaterTosaOps.h"
#include "Dialect/Tosa/OutputSizes.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "Dialect/Tosa/Tensors.h"
#include "Dialect/Tosa/TosaRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/Sequence.h"

#include <algorithm>
#include <type_traits>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;

constexpr Rule biasLengthRule =
    Rule::invariant("tosa-bias-length")
        .summary("A bias has one element, or one for each output channel.")
        .source("An `ERROR_IF` of each convolution in the TOSA specification. "
                "Stock compares the bias with the result only, so it skips "
                "the check if the result's channels are dynamic.")
        .remedy("give the bias as many elements as the weight has filters");

template <typename OpT>
constexpr bool isPooling =
    llvm::is_one_of<OpT, tosa::AvgPool2dOp, tosa::MaxPool2dOp,
                    later::AvgPool2dAdaptiveOp,
                    later::MaxPool2dAdaptiveOp>::value;

template <typename OpT>
constexpr size_t numSpatialDims = std::is_same_v<OpT, tosa::Conv3DOp> ? 3 : 2;

/// Returns an entry of a parameter, which is an attribute or a shape operand.
static int64_t getEntry(ArrayRef<int64_t> parameter, size_t index, Checker &) {
  return parameter[index];
}
static int64_t getEntry(Value parameter, size_t index, Checker &checker) {
  return evaluateShape(parameter, checker)[index].value_or(
      ShapedType::kDynamic);
}

/// Returns how far the window moves along the spatial dimension `index`. If the
/// input has a dynamic size there, it counts as `fallback`.
template <typename OpT>
static Travel getTravel(OpT op, size_t index, Checker &checker,
                        int64_t fallback = ShapedType::kDynamic) {
  int64_t dim = index + 1;
  CheckedSize window = 1;
  if constexpr (isPooling<OpT>) {
    window = getEntry(op.getKernel(), index, checker);
  } else {
    // Only the weight of a depthwise convolution starts with its height.
    int64_t kernelDim = dim - std::is_same_v<OpT, tosa::DepthwiseConv2DOp>;
    CheckedSize kernel = getSize(op.getWeight(), kernelDim);
    window = (kernel - 1) * getEntry(op.getDilation(), index, checker) + 1;
  }
  int64_t before = getEntry(op.getPad(), 2 * index, checker);
  int64_t after = getEntry(op.getPad(), 2 * index + 1, checker);
  CheckedSize input = pickStatic(getSize(op.getInput(), dim), fallback);
  return {dim, input - window + before + after,
          getEntry(op.getStride(), index, checker)};
}

template <typename OpT>
static LogicalResult checkStrides(OpT op, Checker &checker) {
  for (size_t index : llvm::seq(numSpatialDims<OpT>))
    if (failed(checkExactDivision(getTravel(op, index, checker), checker)))
      return failure();
  return success();
}

template <typename OpT>
static OutputSize getOutputChannels(OpT op) {
  int64_t dim = numSpatialDims<OpT> + 1;
  return {op.getOutput(), dim, getSize(op.getWeight(), 0)};
}

static OutputSize getOutputChannels(tosa::DepthwiseConv2DOp op) {
  int64_t channels =
      pickStatic(getSize(op.getInput(), 3), getSize(op.getWeight(), 2));
  int64_t multiplier = getSize(op.getWeight(), 3);
  if (ShapedType::isStatic(channels) == ShapedType::isStatic(multiplier))
    return {op.getOutput(), 3, CheckedSize(channels) * multiplier};
  return {op.getOutput(), 3, 0, pickStatic(channels, multiplier)};
}

template <typename OpT>
static LogicalResult visitWindowSizes(OpT op, Checker &checker,
                                      SizeVisitor visit) {
  for (size_t index : llvm::seq(numSpatialDims<OpT>)) {
    Travel travel = getTravel(op, index, checker);
    OutputSize size{op.getOutput(), travel.dim, travel.getNumPositions()};
    // The padding alone may make room for several positions.
    if (size.base.isDynamic()) {
      CheckedSize least =
          getTravel(op, index, checker, /*fallback=*/1).getNumPositions();
      if (least.isStatic() && least.get() > 1)
        size = {op.getOutput(), travel.dim, least, /*step=*/1};
    }
    if (failed(visit(size)))
      return failure();
  }
  if constexpr (std::is_same_v<OpT, tosa::DepthwiseConv2DOp>)
    return visit(getOutputChannels(op));
  return success();
}

static LogicalResult visitTransposedSizes(tosa::TransposeConv2DOp op, Checker &,
                                          SizeVisitor visit) {
  ArrayRef<int64_t> pad = op.getOutPad();
  for (int64_t index : {0, 1}) {
    int64_t dim = index + 1, stride = op.getStride()[index];
    CheckedSize input = getSize(op.getInput(), dim);
    CheckedSize kernel = getSize(op.getWeight(), dim);
    CheckedSize first = kernel + pad[2 * index] + pad[2 * index + 1];
    OutputSize size{op.getOutput(), dim, first, stride};
    if (input.isStatic())
      size = {op.getOutput(), dim, first + (input - 1) * stride};
    if (failed(visit(size)))
      return failure();
  }
  return success();
}

template <typename OpT>
static LogicalResult checkBiasLength(OpT op, Checker &checker) {
  int64_t length = getSize(op.getBias(), 0);
  if (length == 1 || ShapedType::isDynamic(length))
    return success();
  OutputSize channels = getOutputChannels(op);
  if (channels.step != 0 ? length % channels.step == 0
                         : !sizesConflict(length, channels.base.get()))
    return success();
  return checker.reject() << "bias has " << length
                          << " elements, but the number of output channels is "
                          << (channels.step != 0 ? "a multiple of " : "")
                          << std::max(channels.step, channels.base.get());
}

template <typename... OpTs>
static void addWindowRules(RuleRegistry &rules) {
  (rules.add(exactDivisionRule).on<OpTs>(checkStrides<OpTs>), ...);
  (addSizeFormula(rules, visitWindowSizes<OpTs>), ...);
}

void harden::populateTosaConvolutionRules(RuleRegistry &rules) {
  addWindowRules<tosa::AvgPool2dOp, tosa::Conv2DOp, tosa::Conv3DOp,
                 tosa::DepthwiseConv2DOp, tosa::MaxPool2dOp,
                 later::AvgPool2dAdaptiveOp, later::Conv2DBlockScaledOp,
                 later::MaxPool2dAdaptiveOp>(rules);
  addSizeFormula(rules, visitTransposedSizes);
  rules.add(biasLengthRule)
      .on<tosa::Conv2DOp, tosa::Conv3DOp, tosa::DepthwiseConv2DOp,
          tosa::TransposeConv2DOp, later::Conv2DBlockScaledOp>(
          [](auto op, Checker &checker) {
            return checkBiasLength(op, checker);
          });
}
