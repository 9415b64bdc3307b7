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
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Interfaces/CallInterfaces.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

static LogicalResult checkAccess(Operation *op, StringAttr name, Type type,
                                 Checker &checker) {
  auto variable =
      dyn_cast_if_present<VariableOp>(checker.lookupSymbol(op, name));
  if (!variable || type == getVariableType(variable))
    return success();
  return rejectUnsupported(
      checker, "the value has type '{0}', but the variable has '{1}'", type,
      getVariableType(variable));
}

static LogicalResult checkRead(VariableReadOp op, Checker &checker) {
  return checkAccess(op, op.getNameAttr(), op.getType(), checker);
}

static LogicalResult checkWrite(VariableWriteOp op, Checker &checker) {
  return checkAccess(op, op.getNameAttr(), op.getInput1().getType(), checker);
}

void harden::populateTosaToMLProgramRules(RuleRegistry &rules) {
  PassRules pass(rules, "tosa-to-mlprogram");
  pass.stops(exactTypeRule).on<VariableReadOp>(checkRead);
  pass.stops(exactTypeRule).on<VariableWriteOp>(checkWrite);
}
