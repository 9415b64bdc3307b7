//===- ConstantOperands.cpp - REQUIREs on constant tensors ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A `REQUIRE` is broken only when the op runs, and folding can expose such a
// constant in code that never does. So all of these rules are strict.
//
//===----------------------------------------------------------------------===//

#include "Compat/LaterTosaOps.h"
#include "Dialect/Tosa/Tensors.h"
#include "Dialect/Tosa/TosaRules.h"
#include "Support/ConstantSummary.h"
#include "Support/Constants.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

#include <algorithm>
#include <cstdint>
#include <optional>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;

constexpr Rule indexRangeRule =
    Rule::strict("tosa-index-range")
        .summary("Constant indices of a `gather` or a `scatter` are in bounds.")
        .source("The `REQUIRE`s of GATHER and SCATTER in the TOSA "
                "specification. The lowering does not check an index.")
        .remedy("count indices from 0, and clamp them to the tensor")
        .nonLocal();

constexpr Rule uniqueIndexRule =
    Rule::strict("tosa-scatter-unique-indices")
        .summary("Constant indices of a `scatter` do not repeat in a batch.")
        .source("A `REQUIRE` of SCATTER in the TOSA specification.")
        .remedy("combine the updates of one position first")
        .nonLocal();

constexpr Rule divisorRule =
    Rule::strict("tosa-nonzero-divisor")
        .summary("A constant divisor of `intdiv` has no zero.")
        .source("The `REQUIRE` of INTDIV in the TOSA specification.")
        .remedy("replace the zeros, and select the result for them afterwards")
        .nonLocal();

constexpr Rule shiftRule =
    Rule::strict("tosa-shift-amount")
        .summary("A constant shift is less than the bit width; that of `mul` "
                 "is at most 63, and 0 unless on `i32`; and that of a rescale "
                 "is from 2 to 62.")
        .source("The `REQUIRE`s of the shift ops, of MUL and of "
                "`apply_scale_32` in the TOSA specification.")
        .remedy("clamp the shift, or move a part of it into the multiplier")
        .nonLocal();

constexpr Rule multiplierRule =
    Rule::strict("tosa-multiplier-sign")
        .summary("A constant multiplier of a rescale is not negative.")
        .source("The `REQUIRE`s of `apply_scale_16` and `apply_scale_32` in "
                "the TOSA specification.")
        .remedy("use tosa.negate for the sign")
        .nonLocal();

constexpr Rule powRule =
    Rule::strict("tosa-pow-domain")
        .summary("Constant operands of `pow` are finite, the base is not "
                 "negative, and a base of 0 has a positive exponent.")
        .source("The `REQUIRE`s of POW in the TOSA specification.")
        .remedy("use tosa.mul for a small integer exponent")
        .nonLocal();

static ConstantSummary summarize(Value value, Checker &checker) {
  return checker.getCache<ConstantSummaries>().get(value);
}

/// Requires the integer constant `value` to lie between two bounds, inclusive.
static LogicalResult checkRange(Value value, StringRef name, int64_t low,
                                int64_t high, Checker &checker) {
  bool isSigned = !getStorageType(value).isUnsignedInteger();
  auto isOutside = [&](const APInt &element) {
    return isSigned ? element.slt(low) || element.sgt(high)
                    : element.ult(low) || element.ugt(high);
  };
  ConstantSummary summary = summarize(value, checker);
  const auto &range = isSigned ? summary.signedRange : summary.unsignedRange;
  if (!range || (!isOutside(range->min) && !isOutside(range->max)))
    return success();
  const APInt &found = isOutside(range->min) ? range->min : range->max;
  Finding &finding = checker.reject() << name << " holds "
                                      << llvm::toString(found, 10, isSigned);
  if (high == INT64_MAX)
    return finding << ", which is negative";
  return finding << ", which is out of bounds [" << low << ", " << high << "]";
}

static LogicalResult checkIndices(Operation *op, Checker &checker) {
  int64_t size = getSize(op->getOperand(0), 1);
  if (isa<tosa::ScatterOp>(op))
    size = pickStatic(size, getSize(op->getResult(0), 1));
  return checkRange(op->getOperand(1), "indices", 0,
                    ShapedType::isStatic(size) ? size - 1 : INT64_MAX, checker);
}

/// Each index is the first of `row_count` rows.
template <typename OpT>
static LogicalResult checkRowIndices(OpT op, Checker &checker) {
  int64_t size = getSize(op.getInput(), 1);
  int64_t count =
      std::max<int64_t>(getScalarInteger(op.getRowCount()).value_or(1), 1);
  if (ShapedType::isStatic(size) && count > size)
    return checker.reject()
           << "row_count is " << count << ", but there are " << size << " rows";
  return checkRange(op.getIndices(), "indices", 0,
                    ShapedType::isStatic(size) ? size - count : INT64_MAX,
                    checker);
}

namespace {
struct Repeat {
  int64_t index, batch;
};

struct RepeatCache {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(RepeatCache)
  /// By the constant, and the number of indices in a batch.
  DenseMap<std::pair<Attribute, int64_t>, std::optional<Repeat>> repeats;
};
} // namespace

static std::optional<Repeat> findRepeat(ElementsAttr constant, int64_t width) {
  std::optional<StoredElements> indices = StoredElements::get(constant);
  if (!indices || width < 2 || (!indices->isComplete() && indices->size() != 1))
    return std::nullopt;
  if (indices->size() == 1)
    return Repeat{(*indices)[0].getSExtValue(), 0};

  SmallVector<int64_t> row;
  for (int64_t batch : llvm::seq(indices->size() / width)) {
    row.clear();
    for (int64_t column : llvm::seq(width))
      row.push_back((*indices)[batch * width + column].getSExtValue());
    llvm::sort(row);
    if (auto *repeat = std::adjacent_find(row.begin(), row.end());
        repeat != row.end())
      return Repeat{*repeat, batch};
  }
  return std::nullopt;
}

static LogicalResult checkUniqueIndices(tosa::ScatterOp op, Checker &checker) {
  ElementsAttr constant = getConstantElements(op.getIndices());
  int64_t width = getSize(op.getIndices(), 1);
  auto [it, isNew] =
      checker.getCache<RepeatCache>().repeats.try_emplace({constant, width});
  if (isNew)
    it->second = findRepeat(constant, width);
  std::optional<Repeat> repeat = it->second;
  if (!repeat)
    return success();
  return checker.reject() << "indices holds " << repeat->index
                          << " twice in batch " << repeat->batch;
}

static LogicalResult checkDivisor(tosa::IntDivOp op, Checker &checker) {
  if (!summarize(op.getInput2(), checker).hasZero)
    return success();
  return checker.reject() << "divides by a constant that holds 0";
}

static LogicalResult checkBitShift(Operation *op, Checker &checker) {
  auto type = dyn_cast<IntegerType>(getStorageType(op->getOperand(0)));
  if (!type)
    return success();
  return checkRange(op->getOperand(1), "input2", 0,
                    int64_t(type.getWidth()) - 1, checker);
}

static LogicalResult checkMulShift(tosa::MulOp op, Checker &checker) {
  int64_t high = getStorageType(op.getInput1()).isInteger(32) ? 63 : 0;
  return checkRange(op.getShift(), "shift", 0, high, checker);
}

static LogicalResult checkPowDomain(tosa::PowOp op, Checker &checker) {
  if (!isa<FloatType>(getStorageType(op.getInput1())))
    return success();
  ConstantSummary base = summarize(op.getInput1(), checker);
  ConstantSummary exponent = summarize(op.getInput2(), checker);
  if (base.hasNonFinite || exponent.hasNonFinite)
    return checker.reject() << (base.hasNonFinite ? "base" : "exponent")
                            << " holds a value that is not finite";
  if (base.hasNegative)
    return checker.reject() << "base holds a negative value";

  // The two meet for certain if either of them fills its tensor.
  if (base.hasZero && (exponent.hasZero || exponent.hasNegative) &&
      (!base.hasPositive || !exponent.hasPositive))
    return checker.reject() << "raises 0 to an exponent that is not positive";
  return success();
}

void harden::populateTosaConstantOperandRules(RuleRegistry &rules) {
  rules.add(indexRangeRule)
      .onOps(opNames<tosa::GatherOp, tosa::ScatterOp>(), checkIndices)
      .on<later::RowGatherOp, later::RowGatherBlockScaledOp>(
          [](auto op, Checker &checker) {
            return checkRowIndices(op, checker);
          });
  rules.add(uniqueIndexRule).on<tosa::ScatterOp>(checkUniqueIndices);
  rules.add(divisorRule).on<tosa::IntDivOp>(checkDivisor);
  rules.add(shiftRule)
      .onOps(opNames<tosa::ArithmeticRightShiftOp, tosa::LogicalLeftShiftOp,
                     tosa::LogicalRightShiftOp>(),
             checkBitShift)
      .on<tosa::MulOp>(checkMulShift)
      .on<tosa::ApplyScaleOp, tosa::RescaleOp>([](auto op, Checker &checker) {
        return checkRange(op.getShift(), "shift", 2, 62, checker);
      });
  rules.add(multiplierRule)
      .on<tosa::ApplyScaleOp, tosa::RescaleOp>([](auto op, Checker &checker) {
        return checkRange(op.getMultiplier(), "multiplier", 0, INT64_MAX,
                          checker);
      });
  rules.add(powRule).on<tosa::PowOp>(checkPowDomain);
}
