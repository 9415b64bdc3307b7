//===- SCF.cpp - The canonicalization of scf.for and scf.while ------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule movedIfRule =
    Rule::veto("fold-scf-while-moved-if")
        .summary("An `scf.if` is moved into the body of an `scf.while` only if "
                 "the body then gets the values of its first branch.")
        .source(
            "The pattern rewires one argument for each result of the `scf.if`, "
            "and gives any further one the value of the other branch. It also "
            "lets the body use a value of the condition's region.")
        .remedy("forward each result of the 'scf.if' once, and compute it "
                "inside the branch")
        .nonLocal();

static LogicalResult checkMovedIf(scf::WhileOp op, VetoChecker &checker) {
  scf::ConditionOp condition = op.getConditionOp();
  auto ifOp = dyn_cast_if_present<scf::IfOp>(condition->getPrevNode());
  if (!ifOp || ifOp.getCondition() != condition.getCondition() ||
      ifOp.getNumResults() == 0 ||
      !ifOp.elseBlock()->without_terminator().empty())
    return success();

  llvm::SmallDenseSet<Value> forwarded;
  for (auto [value, argument] :
       llvm::zip_equal(condition.getArgs(), op.getAfterArguments())) {
    if (value.getDefiningOp() != ifOp)
      continue;
    bool isFirst = forwarded.insert(value).second;
    if (argument.use_empty())
      continue;
    if (!isFirst)
      return checker.reject()
             << "would give body argument #" << argument.getArgNumber()
             << " the value of the 'else' branch";
    Value yielded =
        ifOp.thenYield().getOperand(cast<OpResult>(value).getResultNumber());
    if (yielded.getParentRegion() == &op.getBefore())
      return checker.reject()
             << "would replace body argument #" << argument.getArgNumber()
             << " with a value of the condition's region";
  }
  return success();
}

constexpr Rule carriedShapeRule =
    Rule::veto("fold-scf-carried-shape")
        .summary("An `scf.for` does not take on the static type of an initial "
                 "tensor whose shape its body changes.")
        .source("The pattern folds a `tensor.cast` into the loop, and casts "
                "each yielded tensor to the type of the first. That is "
                "undefined for a tensor that grows or shrinks.")
        .remedy("keep the shape of the tensor the same in each iteration")
        .nonLocal();

/// Returns whether the body of a loop gives `yielded` another shape than
/// `initial`, or computes its shape anew.
static bool isResized(Value yielded, Type initial) {
  Block *body = yielded.getParentBlock();
  while (succeeded(verifyCompatibleShape(yielded.getType(), initial))) {
    Operation *producer = yielded.getDefiningOp();
    if (!producer || yielded.getType() == initial)
      return false;
    if (llvm::is_contained<StringRef>({"tensor.concat", "tensor.extract_slice",
                                       "tensor.pad", "tosa.concat", "tosa.pad",
                                       "tosa.slice", "tosa.tile"},
                                      producer->getName().getStringRef()))
      return true;

    Value source;
    if (auto castOp = dyn_cast<tensor::CastOp>(producer))
      source = castOp.getSource();
    else if (auto writer = dyn_cast<DestinationStyleOpInterface>(producer))
      source = writer.getTiedOpOperand(cast<OpResult>(yielded))->get();
    // Going only to earlier ops also ends a cycle.
    Operation *next = source ? source.getDefiningOp() : nullptr;
    if (!next || next->getBlock() != body || !next->isBeforeInBlock(producer))
      return source && failed(verifyCompatibleShape(source.getType(), initial));
    yielded = source;
  }
  return true;
}

static LogicalResult checkCarriedShapes(scf::ForOp op, VetoChecker &checker) {
  for (auto [init, yielded, result] :
       llvm::zip(op.getInitArgs(), op.getYieldedValues(), op.getResults())) {
    auto castOp = init.getDefiningOp<tensor::CastOp>();
    if (!tensor::canFoldIntoConsumerOp(castOp) || !result.hasOneUse())
      continue;
    Type initial = castOp.getSource().getType();
    if (initial != init.getType() && isResized(yielded, initial))
      return checker.reject()
             << "would keep carried value #" << result.getResultNumber()
             << " at " << initial << ", but its body resizes it";
  }
  return success();
}

void harden::populateSCFRules(RuleRegistry &rules) {
  rules.add(movedIfRule)
      .beforePattern<scf::WhileOp>("WhileMoveIfDown", checkMovedIf);
  rules.add(carriedShapeRule)
      .beforePattern<scf::ForOp>("ForOpTensorCastFolder", checkCarriedShapes);
}
