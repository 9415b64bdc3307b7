//===- Pad.cpp - Rules of tensor.pad --------------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/Assertions.h"
#include "Dialect/Tensor/KnownValues.h"
#include "Dialect/Tensor/TensorRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::harden;
using tensor::PadOp;

constexpr Rule operandsRule =
    Rule::guard("tensor-pad-operands")
        .summary("A pad has one operand for each dynamic amount. Where MLIR "
                 "has assertions, its static amounts leave a size.")
        .source("The verifier never counts them. The printer and every rewrite "
                "read an operand for each dynamic marker.")
        .remedy("give each amount either as a number or as an operand");

/// Returns whether stock accepts the result type and the region of `op`.
static bool isAcceptedByStock(PadOp op) {
  RankedTensorType result = op.getResultType();
  RankedTensorType inferred = PadOp::inferResultType(
      op.getSourceType(), op.getStaticLow(), op.getStaticHigh());
  if (!inferred || inferred.getRank() != result.getRank())
    return false;
  for (auto [expected, size] :
       llvm::zip_equal(inferred.getShape(), result.getShape()))
    if (ShapedType::isStatic(expected) && expected != size)
      return false;

  Block &body = op.getRegion().front();
  return body.getNumArguments() == result.getRank() &&
         llvm::all_of(body.getArgumentTypes(), llvm::IsaPred<IndexType>) &&
         !body.empty() && isa<tensor::YieldOp>(body.back()) &&
         body.back().getNumOperands() == 1 && body.back().getOperand(0) &&
         body.back().getOperand(0).getType() == result.getElementType();
}

static LogicalResult checkOperands(PadOp op, Checker &checker) {
  auto check = [&](StringRef side, ArrayRef<int64_t> amounts,
                   ValueRange operands) -> LogicalResult {
    size_t markers = llvm::count_if(amounts, ShapedType::isDynamic);
    if (markers == operands.size() || !isAcceptedByStock(op))
      return success();
    return checker.reject() << "expected " << markers << " dynamic " << side
                            << " amounts, but has " << operands.size();
  };
  if (failed(check("low", op.getStaticLow(), op.getLow())))
    return failure();
  return check("high", op.getStaticHigh(), op.getHigh());
}

constexpr Rule elementTypeRule =
    Rule::invariant("tensor-pad-element-type")
        .summary("A pad keeps the element type.")
        .source("The documentation of `tensor.pad`: the result holds the "
                "source's elements. The verifier compares only shapes.")
        .remedy("convert the source before padding it");

static LogicalResult checkElementType(PadOp op, Checker &checker) {
  Type source = op.getSourceType().getElementType();
  Type result = op.getResultType().getElementType();
  if (source == result)
    return success();
  return checker.reject() << "result has element type " << result
                          << ", but the source has " << source;
}

constexpr Rule overflowRule =
    Rule::invariant("tensor-pad-size-overflow")
        .summary("A padded size fits in 64 bits.")
        .source("The documentation of `tensor.pad`: the size is `low + size + "
                "high`. The verifier lets the sum wrap.")
        .remedy("use smaller amounts");

static LogicalResult rejectOverflow(PadOp op, size_t dim, Checker &checker) {
  return checker.reject(overflowRule, op)
         << "padded size of dimension " << dim << " overflows 64 bits";
}

static LogicalResult checkOverflow(PadOp op, Checker &checker) {
  for (auto [dim, size, low, high] :
       llvm::enumerate(op.getSourceType().getShape(), op.getStaticLow(),
                       op.getStaticHigh()))
    if ((CheckedSize(low) + high + size).overflows())
      return rejectOverflow(op, dim, checker);
  return success();
}

/// The verifier builds a type of the padded sizes, and MLIR asserts that it is
/// valid.
static LogicalResult guardInferredType(PadOp op, Checker &checker) {
  ArrayRef<int64_t> shape = op.getSourceType().getShape();
  if (shape.size() != op.getStaticLow().size() ||
      shape.size() != op.getStaticHigh().size())
    return success();
  for (auto [dim, size, low, high] :
       llvm::enumerate(shape, op.getStaticLow(), op.getStaticHigh())) {
    CheckedSize padded = CheckedSize(low) + high + size;
    if (padded.overflows())
      return rejectOverflow(op, dim, checker);
    if (padded.isStatic() && padded.get() < 0)
      return checker.reject() << "pads the size " << size << " by " << low
                              << " and " << high << ", which leaves no size";
  }
  return success();
}

constexpr Rule negativeRule =
    Rule::strict("tensor-pad-negative-amount")
        .summary("A pad amount is not negative.")
        .source("The documentation of `tensor.pad` gives a negative amount no "
                "meaning. Front ends use one to crop, which no upstream "
                "lowering does.")
        .remedy("crop with 'tensor.extract_slice'")
        .nonLocal();

static LogicalResult checkNegative(PadOp op, Checker &checker) {
  KnownValues lows = getKnownValues(op.getStaticLow(), op.getLow());
  KnownValues highs = getKnownValues(op.getStaticHigh(), op.getHigh());
  for (auto [dim, low, high] : llvm::enumerate(lows, highs))
    if (isNegative(low) || isNegative(high))
      return checker.reject()
             << (isNegative(low) ? "low" : "high") << " amount "
             << (isNegative(low) ? low : high).value_or(0) << " of dimension "
             << dim << " is negative";
  return success();
}

constexpr Rule resultSizeRule =
    Rule::strict("tensor-pad-result-size")
        .summary("The result type of a pad allows the size that its constant "
                 "amounts give.")
        .source("The documentation of `tensor.pad`. The op is undefined if it "
                "is executed, and folding a cast can expose that in dead code.")
        .remedy("give the result the size low + size + high")
        .nonLocal();

static LogicalResult checkResultSize(PadOp op, Checker &checker) {
  KnownValues lows = getKnownValues(op.getStaticLow(), op.getLow());
  KnownValues highs = getKnownValues(op.getStaticHigh(), op.getHigh());
  for (auto [dim, size, low, high, declared] :
       llvm::enumerate(op.getSourceType().getShape(), lows, highs,
                       op.getResultType().getShape())) {
    bool isExact = low && high && ShapedType::isStatic(size);
    CheckedSize least = toSize(low.value_or(0)) + toSize(high.value_or(0)) +
                        std::max<int64_t>(size, 0);
    if (least.overflows())
      return checker.reject()
             << "padded size of dimension " << dim << " overflows 64 bits";
    bool isTooLarge = ShapedType::isStatic(declared) && least.get() > declared;
    if (isExact ? least.get() < 0 || sizesConflict(least.get(), declared)
                : isTooLarge)
      return checker.reject() << "pads dimension " << dim << " to size "
                              << least.get() << (isExact ? "" : " or more")
                              << ", but the result is " << op.getResultType();
  }
  return success();
}

void harden::populateTensorPadRules(RuleRegistry &rules) {
  if (hasAssertions())
    rules.add(operandsRule).on<PadOp>(guardInferredType);
  rules.add(operandsRule).on<PadOp>(checkOperands);
  rules.add(elementTypeRule).on<PadOp>(checkElementType);
  rules.add(overflowRule).on<PadOp>(checkOverflow);
  rules.add(negativeRule).on<PadOp>(checkNegative);
  rules.add(resultSizeRule).on<PadOp>(checkResultSize);
}
