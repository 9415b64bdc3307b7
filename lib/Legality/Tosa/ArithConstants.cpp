//===- ArithConstants.cpp - Constants that move to TOSA -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The preconditions of `tosa-arith-const-to-tosa-const`, which takes a few
// types that `tosa.const` does not.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/OperandChecks.h"
#include "Legality/Tosa/TosaLegality.h"
#include "Support/Constants.h"
#include "Support/DeadOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule emptyRule =
    Rule::precondition("lower-empty-constant")
        .summary("An `arith.constant` that becomes a `tosa.const` has at least "
                 "one element.")
        .source("TOSA has no tensors with a size of zero, and "
                "`tosa-arith-const-to-tosa-const` does not look for one.")
        .remedy("make the tensor with tensor.empty");

/// Returns the result type of `op` if the pass converts a constant of that
/// type, or null.
static RankedTensorType getConvertedType(Operation *op) {
  auto type = dyn_cast<RankedTensorType>(op->getResultTypes().front());
  if (!type || !type.hasStaticShape() ||
      type.getElementType().isSignedInteger() ||
      !isa<FloatType, IntegerType, quant::QuantizedType, tosa::mxint8Type>(
          type.getElementType()))
    return nullptr;
  return type;
}

static LogicalResult checkNotEmpty(Operation *op, Checker &checker) {
  RankedTensorType type = getConvertedType(op);
  if (!type || !llvm::is_contained(type.getShape(), 0))
    return success();
  return rejectUnsupported(checker,
                           "tosa.const cannot have the empty type '{0}'", type);
}

/// A slice of a splat folds to a constant, which is then converted.
static LogicalResult checkFoldsNotEmpty(tensor::ExtractSliceOp op,
                                        Checker &checker) {
  return getSplat(op.getSource()) ? checkNotEmpty(op, checker) : success();
}

static bool hasTosaStorage(Type type) {
  auto quantized = dyn_cast<quant::QuantizedType>(type);
  if (!quantized)
    return true;
  auto storage = dyn_cast_if_present<IntegerType>(quantized.getStorageType());
  return storage && llvm::is_contained({4U, 8U, 16U, 32U}, storage.getWidth());
}

static LogicalResult checkStorage(arith::ConstantOp op, Checker &checker) {
  if (!getConvertedType(op))
    return success();
  return checkElementType(
      op, "the result",
      {hasTosaStorage, "a quantized type to be stored in 4, 8, 16 or 32 bits"},
      checker);
}

/// Returns whether the users of `op` go away, and the constant with them.
static bool isErased(Operation *op, Checker &checker) {
  return llvm::all_of(op->getUsers(), [&](Operation *user) {
    auto dim = dyn_cast<tensor::DimOp>(user);
    return (dim && matchPattern(dim.getIndex(), m_Constant())) ||
           isa<tensor::RankOp>(user) ||
           checker.getCache<DeadOpFinder>().isDead(user);
  });
}

void harden::populateTosaArithConstantRules(RuleRegistry &rules) {
  PassRules pass(rules, "tosa-arith-const-to-tosa-const", isErased);
  pass.stops(emptyRule).on<arith::ConstantOp>(checkNotEmpty);
  pass.stops(emptyRule).on<tensor::ExtractSliceOp>(checkFoldsNotEmpty);
  pass.stops(elementTypeRule).on<arith::ConstantOp>(checkStorage);
}
