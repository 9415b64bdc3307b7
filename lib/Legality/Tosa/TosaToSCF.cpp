//===- TosaToSCF.cpp - Preconditions for control flow ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The preconditions of `tosa-to-scf`.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Interfaces/CallInterfaces.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr Rule conditionRule =
    Rule::precondition("lower-tosa-condition-rank")
        .summary("The condition of a `cond_if` or a `while_loop` has rank 0.")
        .source("TOSA takes any tensor of one element. `tosa-to-scf` extracts "
                "it with no indices.")
        .remedy("reshape the condition to tensor<i1>");

/// Returns the type of `value` once each argument of a `cond_if` region has
/// been replaced by the op's operand.
static Type getLoweredType(Value value) {
  // Each step leaves a region, so this ends.
  while (auto argument = dyn_cast<BlockArgument>(value)) {
    auto ifOp = dyn_cast<IfOp>(argument.getOwner()->getParentOp());
    if (!ifOp || argument.getArgNumber() >= ifOp.getInputList().size())
      break;
    value = ifOp.getInputList()[argument.getArgNumber()];
  }
  return value.getType();
}

static ValueRange getYielded(Region &region) {
  if (region.empty() || region.front().empty())
    return {};
  return region.front().back().getOperands();
}

static LogicalResult checkCondition(Value condition, Checker &checker) {
  auto type = dyn_cast<RankedTensorType>(getLoweredType(condition));
  if (type && type.getRank() == 0)
    return success();
  return rejectUnsupported(
      checker, "the condition has type '{0}', expected 'tensor<i1>'",
      getLoweredType(condition));
}

static LogicalResult checkIfCondition(IfOp op, Checker &checker) {
  return checkCondition(op.getCondition(), checker);
}

static LogicalResult checkWhileCondition(WhileOp op, Checker &checker) {
  ValueRange yielded = getYielded(op.getCondGraph());
  return yielded.empty() ? success() : checkCondition(yielded.front(), checker);
}

/// Tests that `values` have the types of the results of `op`.
static LogicalResult checkCarried(Operation *op, ValueRange values,
                                  StringRef name, Checker &checker) {
  for (auto [value, result] : llvm::zip(values, op->getResults()))
    if (Type type = getLoweredType(value); type != result.getType())
      return rejectUnsupported(
          checker, "{0} #{1} has type '{2}', but result #{1} has '{3}'", name,
          result.getResultNumber(), type, result.getType());
  return success();
}

/// Returns whether `user` stops verifying when an operand changes its type.
static bool needsExactType(Operation *user) {
  return user->hasTrait<OpTrait::SameOperandsAndResultType>() ||
         isa<CallOpInterface>(user);
}

static LogicalResult checkBranches(IfOp op, Checker &checker) {
  for (Region &region : op->getRegions()) {
    if (failed(checkCarried(op, getYielded(region), "yielded value", checker)))
      return failure();
    for (BlockArgument argument : region.getArguments())
      if (Type type = getLoweredType(argument);
          type != argument.getType() &&
          llvm::any_of(argument.getUsers(), needsExactType))
        return rejectUnsupported(
            checker,
            "argument #{0} has type '{1}', but would be replaced by "
            "an operand of type '{2}'",
            argument.getArgNumber(), argument.getType(), type);
  }
  return success();
}

static LogicalResult checkLoop(WhileOp op, Checker &checker) {
  const std::pair<ValueRange, StringRef> carried[] = {
      {op.getInputList(), "operand"},
      {op.getCondGraph().getArguments(), "condition argument"},
      {op.getBodyGraph().getArguments(), "body argument"},
      {getYielded(op.getBodyGraph()), "yielded value"}};
  for (const auto &[values, name] : carried)
    if (failed(checkCarried(op, values, name, checker)))
      return failure();
  return success();
}

static LogicalResult checkScatteredType(ScatterOp op, Checker &checker) {
  return checkReplacement(op.getValuesOut(), op.getValuesIn().getType(),
                          checker);
}

void harden::populateTosaToSCFRules(RuleRegistry &rules) {
  PassRules pass(rules, "tosa-to-scf");
  pass.stops(conditionRule).on<IfOp>(checkIfCondition);
  pass.stops(exactTypeRule).on<IfOp>(checkBranches);
  pass.stops(conditionRule).on<WhileOp>(checkWhileCondition);
  pass.stops(exactTypeRule).on<WhileOp>(checkLoop);
  pass.stops(rankedRule).on<ScatterOp>(ranked(operand(2, "the input")));
  pass.explains(resultTypeRule).on<ScatterOp>(checkScatteredType);
  pass.stops(rankedRule)
      .on<ScatterOp>(ranked({operand(0, "values_in"), operand(1, "indices")}));
}
