//===- Reshape.cpp - Reshape ----------------------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat/LaterTosaOps.h"
#include "Dialect/Tosa/OutputSizes.h"
#include "Dialect/Tosa/ShapeValues.h"
#include "Dialect/Tosa/StockVerifier.h"
#include "Dialect/Tosa/Tensors.h"
#include "Dialect/Tosa/TosaRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include "Support/ElementCount.h"
#include <cstdint>

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::harden::tosa_detail;

constexpr Rule inferredSizeRule =
    Rule::guard("tosa-reshape-inferred-size")
        .summary("The size that a `reshape` leaves open can be found by "
                 "division.")
        .source("Stock divides the number of input elements by the product of "
                "the other sizes, and crashes if that is 0.")
        .remedy("make the other sizes positive divisors of the element count")
        .nonLocal();

constexpr Rule placeholderCountRule =
    Rule::invariant("tosa-reshape-placeholder-count")
        .summary("A `reshape` leaves at most one size open.")
        .source("The documentation of `tosa.reshape`. Stock skips the check if "
                "the shape is computed.")
        .remedy("write out all sizes but one")
        .nonLocal();

constexpr Rule elementCountRule =
    Rule::invariant("tosa-reshape-element-count")
        .summary("A `reshape` keeps the number of elements.")
        .source("The `ERROR_IF` of RESHAPE in the TOSA specification. Stock "
                "lets the products wrap, and skips the check if a size is "
                "dynamic, left open or computed.")
        .remedy("choose sizes whose product is the number of input elements")
        .nonLocal();

static LogicalResult guardInferredSize(tosa::ReshapeOp op, Checker &checker) {
  ShapeValues shape = getLiteralShape(op.getShape());
  // A splat has no other sizes beside a placeholder.
  if (!shape.isLiteral() || shape.getNumStored() < 2)
    return success();

  // A product that wraps is the matter of `tosa-verified-size`.
  auto has = [&](int64_t size) {
    return llvm::any_of(llvm::seq(shape.size()),
                        [&](int64_t index) { return shape[index] == size; });
  };
  if (!has(0) || !(has(-1) || has(ShapedType::kDynamic)) ||
      !op.getInput1().getType().hasStaticShape() ||
      askStock(op) == StockOutcome::Reports)
    return success();
  return checker.reject()
         << "cannot infer the open size of shape, since another size is 0";
}

static LogicalResult checkPlaceholderCount(tosa::ReshapeOp op,
                                           Checker &checker) {
  if (op.getShape().getDefiningOp<tosa::ConstShapeOp>())
    return success();
  ShapeValues shape = evaluateShape(op.getShape(), checker);
  int64_t count = llvm::count_if(llvm::seq(shape.getNumStored()),
                                 [&](int64_t i) { return shape[i] == -1; });
  if (count <= 1)
    return success();
  return checker.reject() << "shape has " << count
                          << " entries of -1, but only one can be inferred";
}

template <typename OpT>
static LogicalResult visitSizes(OpT op, Checker &checker, SizeVisitor visit) {
  // Stock compares the literal of a plain reshape with the result.
  if (std::is_same_v<OpT, tosa::ReshapeOp> &&
      op.getShape().template getDefiningOp<tosa::ConstShapeOp>())
    return success();
  ShapeValues shape = evaluateShape(op.getShape(), checker);
  for (int64_t dim : llvm::seq(shape.getNumStored()))
    if (shape[dim] >= 0 && failed(visit({op.getOutput(), dim, *shape[dim]})))
      return failure();
  return success();
}

template <typename OpT>
static LogicalResult checkElementCount(OpT op, Checker &checker) {
  ElementCount from, to;
  from.isExact = getRank(op.getInput1()).has_value();
  for (int64_t size : getSizes(op.getInput1()))
    from.multiplyBy(size);

  ShapeValues shape = evaluateShape(op.getShape(), checker);
  ArrayRef<int64_t> declared = getSizes(op.getOutput());
  for (int64_t dim : llvm::seq(shape.size())) {
    int64_t size = shape[dim].value_or(-1);
    to.multiplyBy(size < 0 && size_t(dim) < declared.size() ? declared[dim]
                                                            : size);
  }

  if (from.factor.overflows() || to.factor.overflows())
    return checker.reject() << "number of elements of the "
                            << (from.factor.overflows() ? "input" : "result")
                            << " overflows 64 bits";
  if (from.canEqual(to))
    return success();
  return checker.reject() << "cannot reshape " << Twine(from.describe())
                          << " elements into " << Twine(to.describe());
}

void harden::populateTosaReshapeRules(RuleRegistry &rules) {
  rules.add(inferredSizeRule).on<tosa::ReshapeOp>(guardInferredSize);
  rules.add(placeholderCountRule).on<tosa::ReshapeOp>(checkPlaceholderCount);
  addSizeMatch(rules, visitSizes<tosa::ReshapeOp>);
  addSizeMatch(rules, visitSizes<later::ReshapeBlockScaledOp>);
  rules.add(elementCountRule)
      .on<tosa::ReshapeOp, later::ReshapeBlockScaledOp>(
          [](auto op, Checker &checker) {
            return checkElementCount(op, checker);
          });
}
