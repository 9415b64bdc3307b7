//===- SharedDimensions.cpp - Sizes that must be equal --------------------===//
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
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <array>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;

constexpr Rule sharedDimensionRule =
    Rule::invariant("tosa-shared-dimension")
        .summary("Dimensions that an op shares between its tensors, such as "
                 "the batch, the channels or the inner size of a matrix "
                 "product, have one size.")
        .source("The argument tables of the TOSA specification, which give "
                "such dimensions one name. Stock does not compare them.")
        .remedy("correct the type, or transpose an operand that is in another "
                "layout; TOSA does not broadcast or group these dimensions");

namespace {
/// The dimensions of one tensor. Those with the same letter have one size, and
/// a dot is one that is not shared. A small letter may also have the size 1.
struct Layout {
  Argument argument;
  StringRef letters;
};

struct Signature {
  StringRef opName;
  std::array<Layout, 3> layouts;
};
} // namespace

constexpr Signature signatures[] = {
    {tosa::Conv2DOp::getOperationName(),
     {{{{"input", 0}, "N..I"},
       {{"weight", 1}, "O..I"},
       {{"output", 5}, "N..O"}}}},
    {tosa::Conv3DOp::getOperationName(),
     {{{{"input", 0}, "N...I"},
       {{"weight", 1}, "O...I"},
       {{"output", 5}, "N...O"}}}},
    {tosa::DepthwiseConv2DOp::getOperationName(),
     {{{{"input", 0}, "N..C"},
       {{"weight", 1}, "..C."},
       {{"output", 5}, "N..."}}}},
    {tosa::TransposeConv2DOp::getOperationName(),
     {{{{"input", 0}, "N..I"},
       {{"weight", 1}, "O..I"},
       {{"output", 5}, "N..O"}}}},
    {tosa::AvgPool2dOp::getOperationName(),
     {{{{"input", 0}, "N..C"}, {{"output", 3}, "N..C"}}}},
    {tosa::MaxPool2dOp::getOperationName(),
     {{{{"input", 0}, "N..C"}, {{"output", 1}, "N..C"}}}},
    {tosa::RFFT2dOp::getOperationName(),
     {{{{"input_real", 0}, "NH."},
       {{"output_real", 1}, "NHW"},
       {{"output_imag", 2}, "NHW"}}}},
    {tosa::ResizeOp::getOperationName(),
     {{{{"input", 0}, "N..C"}, {{"output", 4}, "N..C"}}}},
    {later::AvgPool2dAdaptiveOp::name,
     {{{{"input", 0}, "N..C"}, {{"output", 6}, "N..C"}}}},
    {later::MaxPool2dAdaptiveOp::name,
     {{{{"input", 0}, "N..C"}, {{"output", 4}, "N..C"}}}},
    {later::Conv2DBlockScaledOp::name,
     {{{{"input_data", 0}, "N..."},
       {{"weight_data", 2}, "O..."},
       {{"output", 8}, "N..O"}}}},
    {later::MatMulTOp::name,
     {{{{"a", 0}, "NHC"}, {{"b", 1}, "nWC"}, {{"output", 4}, "NHW"}}}},
};

constexpr Layout matMul[] = {
    {{"a", 0}, "NHC"}, {{"b", 1}, "NCW"}, {{"output", 4}, "NHW"}};
constexpr Layout broadcastingMatMul[] = {
    {{"a", 0}, "nHC"}, {{"b", 1}, "nCW"}, {{"output", 4}, "NHW"}};

static LogicalResult checkPair(Operation *op, const Layout &first,
                               const Layout &second, Checker &checker) {
  ArrayRef<int64_t> firstSizes = getSizes(first.argument.of(op));
  ArrayRef<int64_t> secondSizes = getSizes(second.argument.of(op));
  // A tensor is unranked, or its op takes more ranks than it does in 22.
  if (firstSizes.size() != first.letters.size() ||
      secondSizes.size() != second.letters.size())
    return success();
  auto isBroadcast = [](char letter, int64_t size) {
    return size == 1 && llvm::isLower(letter);
  };
  for (auto [dim, size] : llvm::enumerate(secondSizes)) {
    char letter = second.letters[dim];
    size_t peer = letter == '.' ? StringRef::npos
                                : first.letters.find_insensitive(letter);
    if (peer != StringRef::npos && sizesConflict(size, firstSizes[peer]) &&
        !isBroadcast(letter, size) &&
        !isBroadcast(first.letters[peer], firstSizes[peer]))
      return checker.reject()
             << "dimension " << dim << " of " << second.argument.name
             << " has size " << size << ", but dimension " << peer << " of "
             << first.argument.name << " has size " << firstSizes[peer];
  }
  return success();
}

static LogicalResult checkSignature(Operation *op, ArrayRef<Layout> layouts,
                                    Checker &checker) {
  for (auto [index, second] : llvm::enumerate(layouts))
    for (const Layout &first : layouts.take_front(index))
      if (!second.letters.empty() &&
          failed(checkPair(op, first, second, checker)))
        return failure();
  return success();
}

/// Returns whether the linked MLIR broadcasts the batch of a `matmul`, as 22
/// does not. Its shape inference is asked about a batch of 1 and a batch of 2.
static bool broadcastsBatch(tosa::MatMulOp op) {
  Block block;
  SmallVector<Value> operands(op->getOperands());
  for (int64_t index : {0, 1})
    operands[index] = block.addArgument(
        RankedTensorType::get({index + 1, 1, 1},
                              getElementTypeOrSelf(operands[index])),
        op.getLoc());
  SmallVector<ShapedTypeComponents> results;
  return succeeded(tosa::MatMulOp::inferReturnTypeComponents(
             op.getContext(), std::nullopt,
             tosa::MatMulOp::Adaptor(operands, op), results)) &&
         results.front().hasRank() && results.front().getDims().front() == 2;
}

static LogicalResult checkMatMul(tosa::MatMulOp op, Checker &checker) {
  bool mayBroadcast =
      (getSize(op.getA(), 0) == 1) != (getSize(op.getB(), 0) == 1);
  return checkSignature(op,
                        mayBroadcast && broadcastsBatch(op)
                            ? ArrayRef(broadcastingMatMul)
                            : ArrayRef(matMul),
                        checker);
}

static LogicalResult checkSameShape(Operation *op, Checker &checker) {
  Type input = op->getOperand(0).getType(), output = op->getResult(0).getType();
  if (input == output || succeeded(verifyCompatibleShape(input, output)))
    return success();
  return (checker.reject() << "result type " << output
                           << " does not have the shape of the input " << input)
      .remedy("give the result the shape of the input, then reshape it");
}

void harden::populateTosaSharedDimensionRules(RuleRegistry &rules) {
  for (const Signature &signature : signatures)
    rules.add(sharedDimensionRule)
        .onOps(signature.opName, [&signature](Operation *op, Checker &checker) {
          return checkSignature(op, signature.layouts, checker);
        });
  rules.add(sharedDimensionRule)
      .on<tosa::MatMulOp>(checkMatMul)
      .onOps(opNames<tosa::RescaleOp, tosa::ReverseOp>(), checkSameShape);
}
