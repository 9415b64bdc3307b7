//===- TrialFold.cpp - Fold an op without changing it ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/TrialFold.h"
#include "Support/Constants.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::harden;

static bool isFoldable(Operation *op) {
  return op && op->getNumResults() == 1 && op->getNumRegions() == 0;
}

static OpFoldResult foldCopy(Operation *op,
                             function_ref<Attribute(Value)> getConstant) {
  // The copy stands beside the op, so that the same vetoes apply to it.
  OwningOpRef<Operation *> copy = OpBuilder(op).clone(*op);
  SmallVector<OpFoldResult, 1> results;
  if (failed(copy->fold(llvm::map_to_vector(op->getOperands(), getConstant),
                        results)) ||
      results.empty())
    return {};
  return results.front();
}

OpFoldResult harden::tryFold(Operation *op) {
  if (!isFoldable(op))
    return {};
  return foldCopy(op, [](Value operand) {
    Attribute constant;
    matchPattern(operand, m_Constant(&constant));
    return constant;
  });
}

ElementsAttr harden::getFoldedConstant(Value value) {
  if (ElementsAttr constant = getConstantElements(value))
    return constant;

  // A value is entered as unknown, which ends a cycle, and folded when it comes
  // up for the second time.
  DenseMap<Value, Attribute> constants;
  auto getConstant = [&](Value operand) { return constants.lookup(operand); };
  SmallVector<Value> stack = {value};
  while (!stack.empty()) {
    Value next = stack.back();
    Operation *op = next.getDefiningOp();
    if (!isFoldable(op))
      return {};
    constants.try_emplace(next);
    auto pending = llvm::find_if(op->getOperands(), [&](Value operand) {
      return !constants.contains(operand);
    });
    if (pending != op->getOperands().end()) {
      stack.push_back(*pending);
      continue;
    }
    OpFoldResult folded = foldCopy(op, getConstant);
    if (!folded)
      return {};
    auto forwarded = dyn_cast<Value>(folded);
    Attribute constant =
        forwarded ? getConstant(forwarded) : cast<Attribute>(folded);
    constants[stack.pop_back_val()] = constant;
  }
  return dyn_cast_if_present<ElementsAttr>(getConstant(value));
}
