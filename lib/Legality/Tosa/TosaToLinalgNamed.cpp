//===- TosaToLinalgNamed.cpp - Rules of tosa-to-linalg-named --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/StockLowering.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

static LogicalResult checkTransposedType(TransposeOp op, Checker &checker) {
  // The pattern of `matmul` takes whatever has replaced its operands.
  if (llvm::all_of(op->getUsers(), [](Operation *user) {
        auto matmul = dyn_cast<MatMulOp>(user);
        return matmul && matmul.getType().hasStaticShape();
      }))
    return success();
  ArrayRef<int64_t> input = op.getInput1().getType().getShape();
  SmallVector<int64_t> shape;
  for (int32_t dim : op.getPerms()) {
    if (static_cast<size_t>(dim) >= input.size())
      return success();
    shape.push_back(input[dim]);
  }
  return checkResultShape(op.getOutput(), shape, checker);
}

void harden::populateTosaToLinalgNamedRules(RuleRegistry &rules) {
  PassRules pass(rules, "tosa-to-linalg-named", isFoldedAway);
  pass.stops(elementTypeRule)
      .creates<arith::ArithDialect, linalg::LinalgDialect, math::MathDialect,
               tensor::TensorDialect>();
  addProductRules(pass);
  addPoolRules(pass);
  pass.stops(rankedRule).on<TransposeOp>(ranked(theInput));
  pass.explains(resultTypeRule).on<TransposeOp>(checkTransposedType);
}
