//===- ResultShapes.cpp - Passes that reify result shapes -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tensor/KnownValues.h"
#include "Legality/Tensor/FoldRules.h"
#include "Legality/Tensor/TensorLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "llvm/ADT/DenseMap.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tensor;

constexpr StringRef reifyPass = "reify-result-shapes";
constexpr std::array<StringRef, 2> resolvePasses = {
    "resolve-shaped-type-result-dims",
    "resolve-ranked-shaped-type-result-dims"};

constexpr Rule dimRule =
    Rule::veto("lower-tensor-dim-index")
        .summary("A `tensor.dim` is resolved only if its constant index names "
                 "a dimension.")
        .source("Such an op is valid IR. The pattern prints an error on the op "
                "that defines the tensor, and the pass then claims success or "
                "gives up at its iteration limit.")
        .remedy("correct the index, or remove the op if it is never executed");

static LogicalResult checkDim(DimOp op, VetoChecker &checker) {
  auto type = dyn_cast<RankedTensorType>(op.getSource().getType());
  KnownValue index = op.getConstantIndex();
  if (!type || !index || (*index >= 0 && *index < type.getRank()) ||
      !op.getSource().getDefiningOp<ReifyRankedShapedTypeOpInterface>())
    return success();
  return checker.reject() << "index " << *index << " is not a dimension of "
                          << type;
}

constexpr Rule sizeRule =
    Rule::precondition("lower-tensor-reified-size")
        .summary("The constants that make up a dynamic size of a pad or a "
                 "concat add up to a size.")
        .source("The pass writes their sum into a type or an affine map. No "
                "negative size can be parsed in the first, and not the lowest "
                "64-bit integer in the second.")
        .remedy("correct the constants")
        .nonLocal();

namespace {
/// The sizes that reify-result-shapes has made static so far.
struct ReifiedSizes {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ReifiedSizes)

  /// Returns what a new `tensor.dim` of `tensor` folds to.
  KnownValue lookup(Value tensor, unsigned dim) const;

  DenseMap<std::pair<Value, unsigned>, int64_t> sizes;
};

/// A sum as an affine map folds it.
struct Sum {
  void add(KnownValue term) {
    constant += static_cast<uint64_t>(term.value_or(0));
    isConstant &= term.has_value();
  }
  int64_t getConstant() const { return static_cast<int64_t>(constant); }
  bool isUnparsableMap() const {
    return !isConstant && getConstant() == INT64_MIN;
  }

  uint64_t constant = 0;
  bool isConstant = true;
};
} // namespace

KnownValue ReifiedSizes::lookup(Value tensor, unsigned dim) const {
  if (auto castOp = tensor.getDefiningOp<CastOp>();
      canFoldIntoConsumerOp(castOp))
    tensor = castOp.getSource();
  auto type = cast<RankedTensorType>(tensor.getType());
  if (!type.isDynamicDim(dim))
    return type.getDimSize(dim);
  if (auto found = sizes.find({tensor, dim}); found != sizes.end())
    return found->second;
  if (auto generate = tensor.getDefiningOp<GenerateOp>())
    return getKnownValues(type.getShape(), generate.getDynamicExtents())[dim];
  if (auto slice = tensor.getDefiningOp<ExtractSliceOp>();
      slice && slice.getSourceType().getRank() == type.getRank())
    return getKnownValues(slice.getStaticSizes(), slice.getSizes())[dim];
  return std::nullopt;
}

/// Returns the dynamic size `dim` of the result of `op`, a pad or a concat.
static Sum reifySize(Operation *op, unsigned dim, const ReifiedSizes &known) {
  Sum sum;
  if (auto pad = dyn_cast<PadOp>(op)) {
    sum.add(known.lookup(pad.getSource(), dim));
    sum.add(getKnownValues(pad.getStaticLow(), pad.getLow())[dim]);
    sum.add(getKnownValues(pad.getStaticHigh(), pad.getHigh())[dim]);
  } else if (dim == cast<ConcatOp>(op).getDim()) {
    for (Value input : op->getOperands())
      sum.add(known.lookup(input, dim));
  } else {
    int64_t size = ShapedType::kDynamic;
    for (Type input : op->getOperandTypes())
      size = std::max(size, cast<RankedTensorType>(input).getDimSize(dim));
    sum.add(ShapedType::isStatic(size) ? KnownValue(size) : std::nullopt);
  }
  return sum;
}

static LogicalResult rejectSum(const Sum &sum, size_t dim, Checker &checker) {
  return checker.reject() << "constants add up to " << sum.getConstant()
                          << " for the size of dimension " << dim;
}

static LogicalResult checkSizes(Operation *op, Checker &checker) {
  auto &known = checker.getCache<ReifiedSizes>();
  bool makesType = checker.getPassName() == reifyPass;
  Value result = op->getResult(0);
  for (auto [dim, size] :
       llvm::enumerate(cast<RankedTensorType>(result.getType()).getShape())) {
    if (ShapedType::isStatic(size))
      continue;
    Sum sum = reifySize(op, dim, known);
    if (sum.isUnparsableMap() &&
        (makesType || !isExemptFromBufferization(op, checker)))
      return rejectSum(sum, dim, checker);
    if (!makesType || !sum.isConstant ||
        ShapedType::isDynamic(sum.getConstant()))
      continue;
    if (sum.getConstant() < 0)
      return rejectSum(sum, dim, checker);
    known.sizes[{result, dim}] = sum.getConstant();
  }
  return success();
}

static LogicalResult checkResolvedSize(DimOp op, Checker &checker) {
  Operation *producer = op.getSource().getDefiningOp();
  KnownValue index = op.getConstantIndex();
  TensorType type = op.getSource().getType();
  if (!isa_and_present<ConcatOp, PadOp>(producer) || op->use_empty() ||
      !index || *index < 0 || *index >= type.getRank() ||
      !type.isDynamicDim(*index))
    return success();
  Sum sum = reifySize(producer, *index, checker.getCache<ReifiedSizes>());
  return sum.isUnparsableMap() ? rejectSum(sum, *index, checker) : success();
}

static LogicalResult checkDecomposedSize(ConcatOp op, VetoChecker &checker) {
  ReifiedSizes known;
  for (Value input : op.getInputs())
    if (KnownValue size = known.lookup(input, op.getDim()); isNegative(size))
      return checker.reject() << "would make the size " << *size << " static";
  return success();
}

void harden::populateResultShapeRules(RuleRegistry &rules) {
  rules.add(dimRule).beforePattern<DimOp>(
      "DimOfReifyRankedShapedTypeOpInterface", checkDim);
  rules.add(tensorSizeConflictRule)
      .beforePattern<ConcatOp>("DecomposeTensorConcatOp", checkDecomposedSize);
  rules.add(sizeRule)
      .before({reifyPass, bufferizePass})
      .onOps(opNames<ConcatOp, PadOp>(), checkSizes);
  rules.add(sizeRule).before(resolvePasses).on<DimOp>(checkResolvedSize);
}
