//===- Retyping.cpp - Passes that convert element types -------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/Retyping.h"

using namespace mlir;
using namespace mlir::harden;

void harden::rejectRetyped(Operation *op, StringRef error, Checker &checker) {
  checker.reject(retypedOpRule, op)
      << error.rtrim('.') << ", when " << checker.getPassName()
      << " gives it the type "
      << Type(FunctionType::get(op->getContext(), op->getOperandTypes(),
                                op->getResultTypes()));
}

void harden::checkRollBack(func::FuncOp function, const Rule &rule,
                           Checker &checker,
                           function_ref<bool(Operation *)> isRetyped,
                           function_ref<bool(Operation *)> isIllegal,
                           function_ref<void(Operation *, Finding &)> explain) {
  Operation *moved = nullptr;
  function.getBody().walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!isIllegal(op)) {
      if (op->getNumRegions() != 0 && isRetyped(op))
        moved = op;
      return WalkResult::advance();
    }
    if (moved) {
      Finding &finding = checker.reject(rule, op);
      explain(op, finding);
      finding << "; the pass cannot give up once it has converted '"
              << moved->getName() << "'";
    }
    return WalkResult::interrupt();
  });
}
