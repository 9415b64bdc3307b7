//===- TosaToMLProgram.cpp - Preconditions for variables ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The preconditions of `tosa-to-mlprogram`.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

static void castAccess(Operation *op, Type type, RewriterBase &rewriter) {
  if (isa<VariableReadOp>(op))
    return retypeResult(op->getResult(0), type, rewriter);
  Value value =
      tensor::CastOp::create(rewriter, op->getLoc(), type, op->getOperand(0));
  rewriter.modifyOpInPlace(op, [&] { op->setOperand(0, value); });
}

static LogicalResult checkAccess(Operation *op, StringAttr name, Type type,
                                 Checker &checker) {
  auto variable =
      dyn_cast_if_present<VariableOp>(checker.lookupSymbol(op, name));
  if (!variable || type == getVariableType(variable))
    return success();
  Type declared = getVariableType(variable);
  Finding &finding = rejectUnsupported(
      checker, "the value has type '{0}', but the variable has '{1}'", type,
      declared);
  if (tensor::CastOp::areCastCompatible(type, declared))
    finding.repair("cast the value",
                   [declared](Operation *op, RewriterBase &rewriter) {
                     castAccess(op, declared, rewriter);
                   });
  return finding;
}

static LogicalResult checkRead(VariableReadOp op, Checker &checker) {
  return checkAccess(op, op.getNameAttr(), op.getType(), checker);
}

static LogicalResult checkWrite(VariableWriteOp op, Checker &checker) {
  return checkAccess(op, op.getNameAttr(), op.getInput1().getType(), checker);
}

void harden::populateTosaToMLProgramRules(RuleRegistry &rules) {
  rules.add(exactTypeRule)
      .before({"tosa-to-mlprogram"})
      .creates<tensor::TensorDialect>()
      .on<VariableReadOp>(checkRead)
      .on<VariableWriteOp>(checkWrite);
}
