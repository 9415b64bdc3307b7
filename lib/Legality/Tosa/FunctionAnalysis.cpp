//===- FunctionAnalysis.cpp - Checks of a whole function ------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/FunctionAnalysis.h"

using namespace mlir;
using namespace mlir::harden;

namespace {
/// The function that has been analyzed last. A pass has one analysis.
struct LastAnalysis {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LastAnalysis)

  func::FuncOp function;
};
} // namespace

/// Returns the function on which the pass runs when it meets `op`, or null.
static func::FuncOp getFunction(Operation *op, Checker &checker) {
  if (auto root = dyn_cast<func::FuncOp>(checker.getRoot()))
    return root;
  auto function = dyn_cast<func::FuncOp>(op);
  return function ? function : op->getParentOfType<func::FuncOp>();
}

CheckFn harden::analyzeOnce(FunctionAnalysis analysis,
                            bool (*isSuspect)(Operation *)) {
  return [analysis, isSuspect](Operation *op, Checker &checker) {
    if (isSuspect && !isSuspect(op))
      return success();
    func::FuncOp function = getFunction(op, checker);
    auto &last = checker.getCache<LastAnalysis>();
    if (function && std::exchange(last.function, function) != function)
      analysis(function, checker);
    return success();
  };
}
