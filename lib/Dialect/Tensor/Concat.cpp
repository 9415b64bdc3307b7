//===- Concat.cpp - Rules of tensor.concat --------------------------------===//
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
using tensor::ConcatOp;

constexpr Rule dimRule =
    Rule::guard("tensor-concat-dim")
        .summary("The dimension to concatenate along is not negative.")
        .source("The documentation of `tensor.concat`. The verifier checks "
                "only the upper bound, and then indexes with the value.")
        .remedy("count the dimension from the front, starting at 0");

/// Returns whether the inputs pass all that stock checks before it indexes
/// with a negative `dim`, for which no dimension is the concatenated one.
static bool haveOneShape(ConcatOp op) {
  RankedTensorType result = op.getResultType();
  SmallVector<int64_t> joined(result.getRank(), ShapedType::kDynamic);
  for (Type type : op.getInputs().getTypes()) {
    auto input = cast<RankedTensorType>(type);
    if (input.getRank() != result.getRank() ||
        input.getElementType() != result.getElementType())
      return false;
    for (auto [known, size] : llvm::zip_equal(joined, input.getShape())) {
      if (sizesConflict(known, size))
        return false;
      if (ShapedType::isStatic(size))
        known = size;
    }
  }
  return !op.getInputs().empty();
}

static LogicalResult checkDim(ConcatOp op, Checker &checker) {
  int64_t dim = op.getDimAttr().getInt();
  if (dim >= 0 || !haveOneShape(op))
    return success();
  return checker.reject() << "dim " << dim << " is out of bounds [0, "
                          << op.getRank() << ")";
}

constexpr Rule sizeRule =
    Rule::invariant("tensor-concat-size")
        .summary("The static inputs of a concatenation fit in its result.")
        .source("The documentation of `tensor.concat`: the result's size is "
                "the sum of the inputs' sizes. The verifier lets the sum wrap, "
                "and ignores it if one input is dynamic.")
        .remedy("give the result the sum of the inputs' sizes");

static CheckedSize addStaticSizes(ConcatOp op) {
  CheckedSize sum = 0;
  for (Type type : op.getInputs().getTypes())
    if (ArrayRef<int64_t> shape = cast<RankedTensorType>(type).getShape();
        op.getDim() < shape.size() && ShapedType::isStatic(shape[op.getDim()]))
      sum = sum + shape[op.getDim()];
  return sum;
}

/// Stock builds a type with the sum, and asserts that it is not negative. The
/// invariant reports such an op instead.
static LogicalResult verifyUnlessOverflowing(ConcatOp op) {
  return addStaticSizes(op).overflows() ? success() : op.verify();
}

static LogicalResult checkSize(ConcatOp op, Checker &checker) {
  unsigned dim = op.getDim();
  CheckedSize sum = addStaticSizes(op);
  if (sum.overflows())
    return checker.reject() << "sum of the input sizes along dimension " << dim
                            << " overflows 64 bits";

  int64_t size = op.getResultType().getDimSize(dim);
  if (ShapedType::isDynamic(size) || sum.get() <= size)
    return success();
  return checker.reject() << "inputs have a size of at least " << sum.get()
                          << " along dimension " << dim
                          << ", but the result has size " << size;
}

void harden::populateTensorConcatRules(RuleRegistry &rules) {
  rules.add(dimRule).on<ConcatOp>(checkDim);
  if (hasAssertions())
    rules.replaceVerifier<ConcatOp, verifyUnlessOverflowing>();
  rules.add(sizeRule).on<ConcatOp>(checkSize);
}
