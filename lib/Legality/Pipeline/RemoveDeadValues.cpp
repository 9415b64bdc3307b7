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

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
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
  /// Returns whether any op under the root calls `function`.
  bool isCalled(FunctionOpInterface function, Checker &checker);

private:
  std::optional<DenseSet<Operation *>> callees;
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

bool Knowledge::isCalled(FunctionOpInterface function, Checker &checker) {
  if (!callees) {
    callees.emplace();
    checker.getRoot()->walk([&](CallOpInterface call) {
      if (FunctionOpInterface callee = getCallee(call, checker))
        callees->insert(callee);
    });
  }
  return callees->contains(function);
}

static bool isSurelyReached(Operation *op, Checker &checker) {
  FunctionOpInterface function = getSureFunction(op);
  return function &&
         checker.getCache<Knowledge>().isSurelyCalled(function, checker);
}

static bool isLive(Value value, Checker &checker) {
  return checker.getCache<Knowledge>().isLive(value, checker.getRoot());
}

/// Returns what the edge `edge` passes as argument `index` of its block, or
/// null if the branch makes that value itself.
static Value getPassedValue(BlockOperand &edge, unsigned index) {
  auto branch = dyn_cast<BranchOpInterface>(edge.getOwner());
  return branch ? branch.getSuccessorOperands(edge.getOperandNumber())[index]
                : nullptr;
}

static bool passesDeadValue(BlockOperand &edge, unsigned index,
                            Checker &checker) {
  Value value = getPassedValue(edge, index);
  return value && !isLive(value, checker);
}

/// Returns whether the pass erases `value`.
static bool isErased(Value value, Checker &checker) {
  if (Operation *owner = value.getDefiningOp())
    return !isLive(value, checker) &&
           (isa<CallOpInterface>(owner) || isMemoryEffectFree(owner) ||
            !isSurelyReached(owner, checker));
  auto argument = cast<BlockArgument>(value);
  Block *block = argument.getOwner();
  if (!block->isEntryBlock())
    return !block->use_empty() &&
           passesDeadValue(*block->use_begin(), argument.getArgNumber(),
                           checker);
  auto function = dyn_cast<FunctionOpInterface>(block->getParentOp());
  return function && !function.isPublic() && !isLive(value, checker);
}

static Finding &skipPass(Finding &finding) {
  return finding.repair({"skipped the pass", nullptr, /*isOnRequest=*/false,
                         Repair::InsteadOfPass});
}

//===----------------------------------------------------------------------===//
// Null operands
//===----------------------------------------------------------------------===//

constexpr Rule deadOperandRule =
    Rule::precondition("lower-dead-operand")
        .summary("An op that `remove-dead-values` keeps has no operand that it "
                 "erases.")
        .source("The pass erases the operand of a call whose public callee "
                "does not need it, each value in code that is never reached, "
                "a dead argument that a loop or a conditional forwards, and "
                "the condition of a loop whose results it finds to be live "
                "too late. The op stays, with a null operand. An `llvm.func` "
                "keeps its result type, and an `llvm.call` the count of its "
                "operands.")
        .remedy("make the callee private, and run 'symbol-dce' and "
                "'canonicalize' first")
        .repair("The pass is skipped.")
        .nonLocal();

static Finding &rejectOperand(OpOperand &operand, Checker &checker) {
  return skipPass(checker.reject(operand.getOwner()))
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
    if ((isReached && (!argument || !callee.isPublic())) ||
        !isErased(operand.get(), checker))
      continue;
    // A private callee loses a dead argument too.
    if (!argument || callee.isPublic() || isLive(argument, checker))
      return rejectOperand(operand, checker);
  }
  return success();
}

/// The pass drops a returned value only if no caller needs that result, which
/// an unreachable block does not show.
static LogicalResult checkReturn(Operation *op, Checker &checker) {
  auto function = dyn_cast<FunctionOpInterface>(op->getParentOp());
  if (!function || op->getBlock()->isEntryBlock())
    return success();
  for (OpOperand &operand : op->getOpOperands()) {
    auto returnsLiveValue = [&](Block &block) {
      return block.back().getName() == op->getName() &&
             isLive(block.back().getOperand(operand.getOperandNumber()),
                    checker);
    };
    if (isErased(operand.get(), checker) &&
        (function.isPublic() ||
         llvm::any_of(function.getBlocks(), returnsLiveValue)))
      return rejectOperand(operand, checker);
  }
  return success();
}

/// In code that is never reached, the pass keeps an op that writes to live
/// buffers, but empties its body.
static LogicalResult checkBodyYield(Operation *op, Checker &checker) {
  Operation *parent = op->getParentOp();
  if (isSurelyReached(parent, checker) || isMemoryEffectFree(parent) ||
      !llvm::all_of(parent->getOperands(),
                    [&](Value operand) { return isLive(operand, checker); }))
    return success();
  for (OpOperand &operand : op->getOpOperands())
    if (isErased(operand.get(), checker))
      return rejectOperand(operand, checker);
  return success();
}

/// The pass cannot take the result from an `llvm.func`, nor an operand from an
/// `llvm.call`. It goes on as if it had.
static LogicalResult checkLLVMFunction(Operation *op, Checker &checker) {
  auto function = cast<FunctionOpInterface>(op);
  if (function.isPublic() || function.isExternal())
    return success();
  auto isDead = [&](Value value) { return !isLive(value, checker); };
  SymbolTable::UseRange uses =
      function.getSymbolUses(checker.getRoot())
          .value_or(std::vector<SymbolTable::SymbolUse>());
  if (function.getNumResults() != 0 &&
      llvm::all_of(uses, [&](const SymbolTable::SymbolUse &use) {
        return llvm::all_of(use.getUser()->getResults(), isDead);
      }))
    return skipPass(checker.reject())
           << "would keep its result type, but return nothing";
  for (BlockArgument argument : function.getArguments())
    if (!uses.empty() && isDead(argument))
      return skipPass(checker.reject())
             << "has the dead argument #" << argument.getArgNumber()
             << ", whose removal would break its calls";
  return success();
}

/// The pass keeps an op with regions if it has side effects or a live result.
/// It replaces the operands that the op and its terminators forward with
/// poison, but only after it has erased the dead arguments.
static LogicalResult checkRegionBranch(Operation *op, Checker &checker) {
  if (op->getNumResults() == 0 && op->getName().getStringRef() != "scf.while" &&
      isSurelyReached(op, checker))
    return success();
  bool isKept = !isMemoryEffectFree(op) ||
                llvm::any_of(op->getResults(), [&](Value result) {
                  return isLive(result, checker);
                });
  if (!isKept)
    return success();

  RegionBranchSuccessorMapping forwarded;
  cast<RegionBranchOpInterface>(op).getSuccessorOperandInputMapping(forwarded);
  SmallVector<Operation *> users = {op};
  for (Region &region : op->getRegions())
    for (Block &block : region)
      if (block.hasNoSuccessors())
        users.push_back(block.getTerminator());
  for (Operation *user : users)
    for (OpOperand &operand : user->getOpOperands())
      if ((!forwarded.contains(&operand) ||
           isa<BlockArgument>(operand.get())) &&
          isErased(operand.get(), checker))
        return rejectOperand(operand, checker);
  return success();
}

//===----------------------------------------------------------------------===//
// Branches
//===----------------------------------------------------------------------===//

constexpr Rule branchRule =
    Rule::precondition("lower-dead-block-argument")
        .summary("The branches to a block agree on which of its arguments "
                 "`remove-dead-values` erases.")
        .source("Each branch drops the dead values that it passes, and the "
                "block follows the first. The arguments that are left are too "
                "few, or get the values of others.")
        .remedy("run 'canonicalize' first")
        .repair("The pass is skipped.")
        .nonLocal();

static LogicalResult checkBranch(Operation *op, Checker &checker) {
  for (BlockOperand &edge : op->getBlockOperands()) {
    Block *block = edge.get();
    for (BlockArgument argument : block->getArguments()) {
      unsigned index = argument.getArgNumber();
      if (passesDeadValue(edge, index, checker) &&
          (isLive(argument, checker) ||
           !llvm::all_of(block->getUses(), [&](BlockOperand &other) {
             return passesDeadValue(other, index, checker);
           })))
        return skipPass(checker.reject())
               << "would drop argument #" << index << " of successor #"
               << edge.getOperandNumber() << ", which another branch passes";
    }
  }
  return success();
}

//===----------------------------------------------------------------------===//
// Parallel loops
//===----------------------------------------------------------------------===//

constexpr Rule forallRule =
    Rule::precondition("lower-dead-forall-result")
        .summary("What `remove-dead-values` keeps does not hang on a result of "
                 "an `scf.forall`.")
        .source("Its analysis finds no way from the loop to the results. It "
                "takes an output that is not written for dead, and so all that "
                "lies behind a loop or a branch that uses a result. Poison "
                "takes their place.")
        .remedy("run the pass after 'one-shot-bufferize'")
        .repair("The pass is skipped.")
        .nonLocal();

/// Returns an op with successors that waits for the analysis to learn whether a
/// result of `loop` is constant, or null. An op with any other region, such as
/// those of Linalg, has unknown results whatever its operands.
static Operation *findWaitingBranch(scf::ForallOp loop, Checker &checker) {
  llvm::SmallSetVector<Operation *, 8> users;
  users.insert_range(loop->getUsers());
  for (size_t index = 0; index != users.size(); ++index) {
    Operation *user = users[index], *parent = user->getParentOp();
    if (isa<BranchOpInterface, CallOpInterface, RegionBranchOpInterface>(user))
      return user;
    if (!user->hasTrait<OpTrait::IsTerminator>()) {
      if (user->getNumRegions() == 0)
        users.insert_range(user->getUsers());
    } else if (auto function = dyn_cast<FunctionOpInterface>(parent)) {
      if (checker.getCache<Knowledge>().isCalled(function, checker))
        return user;
    } else if (isa<scf::WhileOp>(parent)) {
      return parent;
    } else if (isa<RegionBranchOpInterface>(parent)) {
      users.insert_range(parent->getUsers());
      for (Region &region : parent->getRegions())
        for (BlockArgument carried : region.getArguments())
          users.insert_range(carried.getUsers());
    }
  }
  return nullptr;
}

static LogicalResult checkForallResults(scf::ForallOp op, Checker &checker) {
  if (Operation *branch = findWaitingBranch(op, checker))
    return (skipPass(checker.reject())
            << "has a result on which control flow depends")
        .note(branch->getLoc(), "here");
  for (auto [index, output, result] :
       llvm::enumerate(op.getRegionOutArgs(), op.getResults()))
    if (!result.use_empty() &&
        llvm::none_of(output.getUsers(),
                      llvm::IsaPred<tensor::ParallelInsertSliceOp>) &&
        !isLive(output, checker))
      return skipPass(checker.reject())
             << "would lose the initial value of shared output #" << index;
  return success();
}

void harden::populateRemoveDeadValuesRules(RuleRegistry &rules) {
  constexpr StringRef pass = "remove-dead-values";
  rules.add(deadOperandRule)
      .before(pass)
      .onOps({"func.call", "func.call_indirect", "llvm.call"}, checkCall)
      .onOps({"func.return", "llvm.return"}, checkReturn)
      .onOps({"linalg.yield"}, checkBodyYield)
      .onOps({"llvm.func"}, checkLLVMFunction)
      .onOps({"affine.for", "affine.if", "scf.execute_region", "scf.for",
              "scf.forall", "scf.if", "scf.index_switch", "scf.parallel",
              "scf.while"},
             checkRegionBranch);
  rules.add(forallRule).before(pass).on<scf::ForallOp>(checkForallResults);
  rules.add(branchRule)
      .before(pass)
      .onOps({"cf.br", "cf.cond_br", "cf.switch", "llvm.br", "llvm.cond_br",
              "llvm.switch"},
             checkBranch);
}
