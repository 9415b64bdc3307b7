//===- RemoveDeadValues.cpp - remove-dead-values --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Analysis/DataFlow/LivenessAnalysis.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SetVector.h"

#include <optional>

using namespace mlir;
using namespace mlir::harden;

namespace {
/// What the pass is going to know about the root. The analysis costs as much as
/// the pass, so it runs only when a cheaper test leaves a doubt.
class Knowledge {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Knowledge)

  bool isLive(Value value, Operation *root) {
    if (!liveness)
      liveness.emplace(root);
    const dataflow::Liveness *state = liveness->getLiveness(value);
    return !state || state->isLive;
  }

  /// Returns whether a public function always gets to a call of `function`.
  bool isSurelyCalled(FunctionOpInterface function, Checker &checker);

private:
  std::optional<dataflow::RunLivenessAnalysis> liveness;
  std::optional<llvm::SetVector<Operation *>> called;
};
} // namespace

static FunctionOpInterface getCallee(CallOpInterface call, Checker &checker) {
  auto name = dyn_cast<SymbolRefAttr>(call.getCallableForCallee());
  return dyn_cast_if_present<FunctionOpInterface>(
      name ? checker.lookupSymbol(call, name.getRootReference()) : nullptr);
}

/// Returns the function that gets to `op` whatever its arguments, or null. A
/// loop with a known, positive number of iterations gets to its body.
static FunctionOpInterface getSureFunction(Operation *op) {
  while (op->getBlock() && op->getBlock()->isEntryBlock()) {
    op = op->getParentOp();
    if (auto function = dyn_cast<FunctionOpInterface>(op))
      return function;
    auto loop = dyn_cast<LoopLikeOpInterface>(op);
    std::optional<APInt> count =
        loop ? loop.getStaticTripCount() : std::nullopt;
    if (!count || count->isZero())
      break;
  }
  return nullptr;
}

bool Knowledge::isSurelyCalled(FunctionOpInterface function, Checker &checker) {
  if (!function.isPrivate() || function == checker.getRoot())
    return true;
  if (!called) {
    called.emplace();
    checker.getRoot()->walk<WalkOrder::PreOrder>(
        [&](FunctionOpInterface entry) {
          if (!entry.isPrivate())
            called->insert(entry);
          return WalkResult::skip();
        });
    for (size_t index = 0; index != called->size(); ++index)
      (*called)[index]->walk([&](CallOpInterface call) {
        if (FunctionOpInterface callee = getCallee(call, checker);
            callee && getSureFunction(call))
          called->insert(callee);
      });
  }
  return called->contains(function);
}

static bool isSurelyReached(Operation *op, Checker &checker) {
  FunctionOpInterface function = getSureFunction(op);
  return function &&
         checker.getCache<Knowledge>().isSurelyCalled(function, checker);
}

/// Returns whether `argument` feeds a side effect, or the result of its public
/// function, through ops that are always executed.
static bool isSurelyLive(BlockArgument argument, FunctionOpInterface function) {
  llvm::SmallSetVector<Operation *, 16> users;
  users.insert_range(argument.getUsers());
  for (size_t index = 0; index != users.size(); ++index) {
    Operation *user = users[index];
    if (isa<CallOpInterface, BranchOpInterface, RegionBranchOpInterface>(
            user) ||
        getSureFunction(user) != function)
      continue;
    if (user->hasTrait<OpTrait::IsTerminator>()
            ? user->hasTrait<OpTrait::ReturnLike>() &&
                  user->getParentOp() == function && function.isPublic()
            : !wouldOpBeTriviallyDead(user))
      return true;
    users.insert_range(user->getUsers());
  }
  return false;
}

/// Returns whether the pass erases `value`, if it finds it dead.
static bool isErased(Value value, Checker &checker) {
  if (auto argument = dyn_cast<BlockArgument>(value)) {
    auto function =
        dyn_cast<FunctionOpInterface>(argument.getOwner()->getParentOp());
    if (argument.getOwner()->isEntryBlock() &&
        (!function || function.isPublic()))
      return false;
  }
  return !checker.getCache<Knowledge>().isLive(value, checker.getRoot());
}

constexpr Rule deadOperandRule =
    Rule::precondition("lower-dead-operand")
        .summary("An op that `remove-dead-values` keeps has no operand that it "
                 "erases.")
        .source("The pass erases the operand of a call whose public callee "
                "does not need it, each value in code that is never reached, "
                "and the condition of a loop whose results it finds to be live "
                "too late. The op stays, with a null operand.")
        .remedy("make the callee private, and run 'symbol-dce' and "
                "'canonicalize' first")
        .repair("The pass is skipped.")
        .nonLocal();

static Finding &rejectOperand(OpOperand &operand, Checker &checker) {
  return checker.reject().repair({"skipped the pass", nullptr,
                                  /*isOnRequest=*/false, Repair::InsteadOfPass})
         << "would lose operand #" << operand.getOperandNumber();
}

static LogicalResult checkCall(Operation *op, Checker &checker) {
  auto call = cast<CallOpInterface>(op);
  FunctionOpInterface callee = getCallee(call, checker);
  // The analysis follows the operands into a callee that it can see.
  bool isFollowed = callee && !callee.isExternal() &&
                    checker.getRoot()->isProperAncestor(callee) &&
                    callee.getNumArguments() == op->getNumOperands();
  bool isReached = isSurelyReached(op, checker);
  for (OpOperand &operand : op->getOpOperands()) {
    BlockArgument argument =
        isFollowed ? callee.getArgument(operand.getOperandNumber()) : nullptr;
    if ((isReached &&
         (!argument || !callee.isPublic() || isSurelyLive(argument, callee))) ||
        !isErased(operand.get(), checker))
      continue;
    // A private callee loses a dead argument too.
    if (!argument || callee.isPublic() ||
        checker.getCache<Knowledge>().isLive(argument, checker.getRoot()))
      return rejectOperand(operand, checker);
  }
  return success();
}

/// The condition of a loop without side effects is live only if a result is.
static LogicalResult checkCondition(Operation *op, Checker &checker) {
  Operation *loop = op->getParentOp();
  auto isLive = [&](Value result) {
    return checker.getCache<Knowledge>().isLive(result, checker.getRoot());
  };
  if (!isMemoryEffectFree(loop) || llvm::none_of(loop->getResults(), isLive) ||
      !isErased(op->getOperand(0), checker))
    return success();
  return rejectOperand(op->getOpOperand(0), checker);
}

/// The pass keeps an op with regions and side effects, and replaces only the
/// operands that it forwards.
static LogicalResult checkRegionBranch(Operation *op, Checker &checker) {
  auto branch = cast<RegionBranchOpInterface>(op);
  if (isSurelyReached(op, checker) || isMemoryEffectFree(op))
    return success();
  RegionBranchSuccessorMapping forwarded;
  branch.getSuccessorOperandInputMapping(forwarded);
  for (OpOperand &operand : op->getOpOperands())
    if (!forwarded.contains(&operand) && isErased(operand.get(), checker))
      return rejectOperand(operand, checker);
  return success();
}

void harden::populateRemoveDeadValuesRules(RuleRegistry &rules) {
  rules.add(deadOperandRule)
      .before({"remove-dead-values"})
      .onOps({"scf.condition"}, checkCondition)
      .onOps({"func.call", "func.call_indirect", "llvm.call"}, checkCall)
      .onOps({"affine.for", "affine.if", "scf.for", "scf.forall", "scf.if",
              "scf.index_switch", "scf.parallel"},
             checkRegionBranch);
}
