//===- RemoveDeadValues.cpp - remove-dead-values --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Analysis/DataFlow/DeadCodeAnalysis.h"
#include "mlir/Analysis/DataFlow/LivenessAnalysis.h"
#include "mlir/Analysis/DataFlow/Utils.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SetVector.h"

#include <optional>

using namespace mlir;
using namespace mlir::harden;

namespace {
/// What the pass is going to know about the root. The analyses cost as much as
/// the pass, so each runs only when a cheaper test leaves a doubt.
class Analyses {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Analyses)

  bool isLive(Value value, Operation *root) {
    if (!liveness)
      liveness.emplace(root);
    const dataflow::Liveness *state = liveness->getLiveness(value);
    return !state || state->isLive;
  }

  bool isReachable(Block *block, Operation *root) {
    if (!solver) {
      dataflow::loadBaselineAnalyses(solver.emplace());
      isSolved = succeeded(solver->initializeAndRun(root));
    }
    const auto *state = solver->lookupState<dataflow::Executable>(
        solver->getProgramPointBefore(block));
    return !isSolved || (state && state->isLive());
  }

  /// Returns whether a public function always gets to a call of `function`.
  bool isSurelyCalled(FunctionOpInterface function, Checker &checker);

private:
  std::optional<dataflow::RunLivenessAnalysis> liveness;
  std::optional<DataFlowSolver> solver;
  bool isSolved = false;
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

bool Analyses::isSurelyCalled(FunctionOpInterface function, Checker &checker) {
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
         checker.getCache<Analyses>().isSurelyCalled(function, checker);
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
  return !checker.getCache<Analyses>().isLive(value, checker.getRoot());
}

constexpr Rule deadOperandRule =
    Rule::precondition("lower-dead-operand")
        .summary("An op that `remove-dead-values` keeps has no operand that it "
                 "erases.")
        .source("The pass erases the operand of a call whose public callee "
                "does not need it, and each value in code that is never "
                "reached. The call or the loop stays, with a null operand.")
        .remedy("make the callee private, and run 'symbol-dce' and "
                "'canonicalize' first")
        .repair("The calls of a public function go to a private copy, whose "
                "arguments the pass can drop. An op that is never "
                "reached is erased.")
        .nonLocal();

static void eraseUnreached(Operation *op, RewriterBase &rewriter) {
  rewriter.replaceOp(
      op, llvm::map_to_vector(op->getResultTypes(), [&](Type type) -> Value {
        return ub::PoisonOp::create(rewriter, op->getLoc(), type);
      }));
}

/// Has all calls of the callee go to a private copy of it.
static void callPrivateCopy(CallOpInterface op, RewriterBase &rewriter) {
  SymbolTable symbols(SymbolTable::getNearestSymbolTable(op));
  CallInterfaceCallable original = op.getCallableForCallee();
  Operation *callee =
      symbols.lookup(cast<SymbolRefAttr>(original).getRootReference());
  rewriter.setInsertionPoint(callee);
  auto copy = cast<SymbolOpInterface>(rewriter.clone(*callee));
  copy.setPrivate();
  auto name = FlatSymbolRefAttr::get(symbols.insert(copy));
  symbols.getOp()->walk([&](CallOpInterface call) {
    if (call.getCallableForCallee() == original &&
        SymbolTable::getNearestSymbolTable(call) == symbols.getOp())
      rewriter.modifyOpInPlace(call, [&] { call.setCalleeFromCallable(name); });
  });
}

static Finding &rejectOperand(OpOperand &operand, Checker &checker) {
  Finding &finding = checker.reject()
                     << "would lose operand #" << operand.getOperandNumber();
  if (checker.getCache<Analyses>().isReachable(operand.getOwner()->getBlock(),
                                               checker.getRoot()))
    return finding;
  return finding.repair("erased it", eraseUnreached)
         << ", as it is never reached";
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
    if (!argument ||
        checker.getCache<Analyses>().isLive(argument, checker.getRoot()))
      return rejectOperand(operand, checker);
    // A private callee loses the argument too.
    if (callee.isPublic())
      return checker.reject().repair("called a private copy", callPrivateCopy)
             << "would lose operand #" << operand.getOperandNumber()
             << ", which the public function @" << callee.getName()
             << " does not need";
  }
  return success();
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
      .creates<ub::UBDialect>()
      .onOps({"func.call", "func.call_indirect", "llvm.call"}, checkCall)
      .onOps({"affine.for", "affine.if", "scf.for", "scf.forall", "scf.if",
              "scf.index_switch", "scf.parallel"},
             checkRegionBranch);
}
