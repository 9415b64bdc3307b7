//===- Functions.cpp - Edits to functions ---------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Common/Functions.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace mlir::harden;

SmallVector<Operation *> triage::getOps(Operation *root) {
  SmallVector<Operation *> ops;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op != root)
      ops.push_back(op);
  });
  return ops;
}

Block *triage::getFunctionEntry(Operation *op) {
  Operation *function = op->getParentOfType<func::FuncOp>();
  return function ? &function->getRegion(0).front() : nullptr;
}

LogicalResult triage::eraseFromFunction(Operation *op) {
  Block *entry = getFunctionEntry(op);
  if (op->mightHaveTrait<OpTrait::IsTerminator>() && entry &&
      op == &op->getBlock()->back())
    return failure();
  if (!entry && !op->use_empty())
    return failure();
  for (Value result : op->getResults()) {
    while (!result.use_empty()) {
      OpOperand &use = *result.use_begin();
      if (isa<func::ReturnOp>(use.getOwner()))
        use.getOwner()->eraseOperand(use.getOperandNumber());
      else
        result.replaceAllUsesWith(
            entry->addArgument(result.getType(), op->getLoc()));
    }
  }
  op->erase();
  return success();
}

void triage::eraseUnusedArguments(Operation *root) {
  root->walk([](func::FuncOp function) {
    Region &body = function->getRegion(0);
    if (!body.empty() && !function->getAttr("arg_attrs"))
      body.front().eraseArguments(
          [](BlockArgument argument) { return argument.use_empty(); });
  });
}

void triage::updateSignatures(Operation *root) {
  root->walk([](func::FuncOp function) {
    Region &body = function->getRegion(0);
    if (body.empty())
      return;
    TypeRange results = function.getResultTypes();
    for (Block &block : body)
      if (!block.empty() && isa<func::ReturnOp>(block.back()))
        results = block.back().getOperandTypes();
    function.setFunctionType(FunctionType::get(
        function.getContext(), body.front().getArgumentTypes(), results));
  });
}
