//===- ArithConstants.cpp - Constants that move to TOSA -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The rules of `tosa-arith-const-to-tosa-const`, which takes a few
// types that `tosa.const` does not.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/PassRules.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule emptyRule =
    Rule::precondition("lower-empty-constant")
        .summary("An `arith.constant` that becomes a `tosa.const` has at least "
                 "one element.")
        .source("TOSA has no tensors with a size of zero, and "
                "`tosa-arith-const-to-tosa-const` does not look for one.")
        .remedy("make the tensor with tensor.empty")
        .repair("The constant becomes a `tensor.empty`.");

constexpr Rule typeRule =
    Rule::veto("fold-tosa-const-type")
        .summary("An `arith.constant` becomes a `tosa.const` only if that can "
                 "have its type.")
        .source("The pattern takes any quantized type, and the empty constants "
                "that folding makes while it runs.")
        .remedy("store a quantized type in 4, 8, 16 or 32 bits, and make an "
                "empty tensor with tensor.empty");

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

static void replaceWithEmpty(arith::ConstantOp op, RewriterBase &rewriter) {
  rewriter.replaceOpWithNewOp<tensor::EmptyOp>(op, op.getType(), ValueRange());
}

static LogicalResult checkNotEmpty(arith::ConstantOp op, Checker &checker) {
  RankedTensorType type = getConvertedType(op);
  if (!type || !llvm::is_contained(type.getShape(), 0) || op->use_empty())
    return success();
  return rejectUnsupported(checker,
                           "tosa.const cannot have the empty type '{0}'", type)
      .repair("made it a tensor.empty", replaceWithEmpty);
}

static bool hasTosaStorage(Type type) {
  auto quantized = dyn_cast<quant::QuantizedType>(type);
  if (!quantized)
    return true;
  auto storage = dyn_cast_if_present<IntegerType>(quantized.getStorageType());
  return storage && llvm::is_contained({4U, 8U, 16U, 32U}, storage.getWidth());
}

static LogicalResult checkType(arith::ConstantOp op, VetoChecker &checker) {
  RankedTensorType type = getConvertedType(op);
  if (!type || (hasTosaStorage(type.getElementType()) &&
                !llvm::is_contained(type.getShape(), 0)))
    return success();
  return checker.reject() << "has the type " << type
                          << ", which tosa.const cannot have";
}

void harden::populateTosaArithConstantRules(RuleRegistry &rules) {
  rules.add(emptyRule)
      .before({"tosa-arith-const-to-tosa-const"})
      .creates<tensor::TensorDialect>()
      .on<arith::ConstantOp>(checkNotEmpty);
  rules.add(typeRule).beforePattern<arith::ConstantOp>(
      "ArithConstantToTosaConst", checkType);
}
