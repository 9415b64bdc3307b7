//===- ShapeRefinement.cpp - The types that inference will find -----------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/ShapeRefinement.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/ShapeUtils.h"

using namespace mlir;
using namespace mlir::harden;
using tosa::ValueKnowledge;

/// Widens `types` to admit `others` too. Returns whether one has changed.
static bool widen(MutableArrayRef<Type> types, TypeRange others) {
  bool changed = false;
  for (auto [type, other] : llvm::zip(types, others)) {
    ValueKnowledge both =
        ValueKnowledge::meet(ValueKnowledge::getKnowledgeFromType(type),
                             ValueKnowledge::getKnowledgeFromType(other));
    if (both && both.getType() != type) {
      type = both.getType();
      changed = true;
    }
  }
  return changed;
}

namespace {
class Visitor {
public:
  Visitor(TypeTrial &trial,
          function_ref<void(InferShapedTypeOpInterface)> refine)
      : trial(trial), refine(refine) {}

  void visit(Region &region, TypeRange argumentTypes = {});

private:
  void visitLoop(tosa::WhileOp loop);

  TypeTrial &trial;
  function_ref<void(InferShapedTypeOpInterface)> refine;
  /// What each loop has carried so far. An inner loop starts from there when an
  /// outer one widens, so the work does not multiply with the depth.
  DenseMap<Operation *, SmallVector<Type>> carriedByLoop;
};
} // namespace

void Visitor::visit(Region &region, TypeRange argumentTypes) {
  for (auto [argument, type] : llvm::zip(region.getArguments(), argumentTypes))
    trial.setType(argument, type);
  for (Operation &op : region.getOps()) {
    if (!isa_and_present<tosa::TosaDialect>(op.getDialect()))
      continue;
    if (auto loop = dyn_cast<tosa::WhileOp>(op))
      visitLoop(loop);
    if (auto branch = dyn_cast<tosa::IfOp>(op)) {
      for (Region &arm : op.getRegions()) {
        SmallVector<Type> types(arm.getArgumentTypes());
        for (auto [type, input] : llvm::zip(types, branch.getInputList()))
          type = ValueKnowledge::getKnowledgeFromType(
                     isa<RankedTensorType>(input.getType()) ? input.getType()
                                                            : type)
                     .getType();
        visit(arm, types);
      }
    }
    if (auto inferring = dyn_cast<InferShapedTypeOpInterface>(op))
      refine(inferring);
  }
}

void Visitor::visitLoop(tosa::WhileOp loop) {
  SmallVector<Type> carried(loop.getOperandTypes());
  widen(carried, carriedByLoop.lookup(loop));
  size_t numKept = trial.getChanges().size();
  do {
    trial.rollBack(numKept);
    visit(loop.getBodyGraph(), carried);
  } while (
      widen(carried, loop.getBodyGraph().front().back().getOperandTypes()));
  visit(loop.getCondGraph(), carried);
  carriedByLoop[loop] = carried;
}

void harden::visitInferredOps(
    Region &body, TypeTrial &trial,
    function_ref<void(InferShapedTypeOpInterface)> refine) {
  Visitor(trial, refine).visit(body);
}
