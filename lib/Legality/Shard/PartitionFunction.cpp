//===- PartitionFunction.cpp - Functions and their callers ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `shard-partition` replaces the blocks and the type of one function, and looks
// neither at branches nor at callers.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// Returns the op whose operands become the results of `function`, or null.
static Operation *findReturn(FunctionOpInterface function) {
  for (Block &block : function.getFunctionBody())
    if (!block.empty() && block.back().hasTrait<OpTrait::ReturnLike>())
      return &block.back();
  return nullptr;
}

constexpr Rule functionTypeRule =
    Rule::precondition("lower-partition-function-type")
        .summary("The type of a function is the builtin function type from its "
                 "arguments to the operands of its return.")
        .source("`shard-partition` gives that type to every function that it "
                "runs on, annotated or not.")
        .repair("The pass is skipped on a function that has no annotations.")
        .remedy("nest the pass under 'func.func'");

static LogicalResult checkFunctionType(Operation *op, Checker &checker) {
  auto function = dyn_cast<FunctionOpInterface>(op);
  Operation *returnOp = function ? findReturn(function) : nullptr;
  if (!returnOp)
    return success();
  auto type = dyn_cast<FunctionType>(function.getFunctionType());
  if (type &&
      llvm::equal(type.getInputs(), function.front().getArgumentTypes()) &&
      llvm::equal(type.getResults(), returnOp->getOperandTypes()))
    return success();
  Finding &finding = checker.reject()
                     << "has type " << function.getFunctionType()
                     << ", which partitioning cannot rebuild";
  if (llvm::any_of(function.getFunctionBody(), [&](Block &block) {
        return isPartitioned(&block, checker);
      }))
    return finding;
  return finding.repair(skipUnannotated(/*isOnRequest=*/false));
}

constexpr Rule controlFlowRule =
    Rule::precondition("lower-partition-control-flow")
        .summary("An annotated function does not branch.")
        .source("`shard-partition` appends a new block for each annotated one "
                "and erases the old. Branches still lead to the old blocks, "
                "and another block can become the entry.")
        .remedy("run 'canonicalize' first to merge blocks in a straight line, "
                "or move each annotated block to a function of its own");

static LogicalResult checkControlFlow(FunctionOpInterface function,
                                      Checker &checker) {
  bool entryMoves = isPartitioned(&function.front(), checker);
  for (Block &block : llvm::drop_begin(function.getFunctionBody()))
    if (isPartitioned(&block, checker) ? !block.hasNoPredecessors()
                                       : entryMoves)
      return checker.reject() << "has sharding annotations and "
                              << function.getBlocks().size() << " blocks";
  return success();
}

//===----------------------------------------------------------------------===//
// Callers
//===----------------------------------------------------------------------===//

constexpr Rule callRule =
    Rule::precondition("lower-partition-call")
        .summary("A call agrees with its callee on the layout of each tensor.")
        .source("`shard-partition` changes the signature of a function to take "
                "and return shards, and leaves the calls as they are.")
        .remedy("run 'inline' first, or call the function only from code that "
                "is added after partitioning")
        .nonLocal();

/// Returns the layout that `value` has after the pass.
static const Layout *getFinalLayout(Value value, Checker &checker) {
  if (!isPartitioned(value.getParentBlock(), checker))
    return Layout::getWhole(value.getType(), checker);
  return getLayout(value, checker);
}

/// Returns the layouts in the new signature of `callee`: those of its arguments
/// and then those of its results, or nothing if one cannot be read.
static Layouts getSignature(FunctionOpInterface callee, Checker &checker) {
  Layouts layouts;
  Operation *returnOp = findReturn(callee);
  if (!returnOp) {
    for (Type type : llvm::concat<const Type>(callee.getArgumentTypes(),
                                              callee.getResultTypes()))
      layouts.push_back(Layout::getWhole(type, checker));
    return layouts;
  }
  for (ValueRange values : {ValueRange(callee.getArguments()),
                            ValueRange(returnOp->getOperands())}) {
    for (Value value : values) {
      const Layout *layout = getFinalLayout(value, checker);
      if (!layout)
        return {};
      layouts.push_back(layout);
    }
  }
  return layouts;
}

/// Returns whether no propagation or repair can give `value` another layout.
/// Calls are checked before either happens.
static bool isSettled(Value value, Checker &checker) {
  if (!isShardable(value.getType()) ||
      !isPartitioned(value.getParentBlock(), checker) ||
      value.getDefiningOp<ShardOp>())
    return true;
  if (isa<OpResult>(value))
    return getPartitionModel(value.getDefiningOp()) == PartitionModel::Copied &&
           llvm::none_of(value.getUsers(), llvm::IsaPred<ShardOp>);
  const Layout *layout = getLayout(value, checker);
  return llvm::all_of(value.getUsers(), [&](Operation *user) {
    auto annotation = dyn_cast<ShardOp>(user);
    if (!annotation)
      return false;
    // Other rules report a layout that cannot be read.
    const Layout *other = Layout::get(annotation, checker);
    return !other || !layout || !other->findDifference(*layout);
  });
}

static bool hasSettledSignature(FunctionOpInterface callee, Checker &checker) {
  Operation *returnOp = findReturn(callee);
  auto settled = [&](Value value) { return isSettled(value, checker); };
  return !returnOp || (llvm::all_of(callee.getArguments(), settled) &&
                       llvm::all_of(returnOp->getOperands(), settled));
}

static void checkCall(func::CallOp call, FunctionOpInterface callee,
                      Checker &checker) {
  if (!hasSettledSignature(callee, checker)) {
    (checker.reject(call) << "calls a function whose arguments or results are "
                             "not fully annotated yet")
        .note(callee.getLoc(), "callee defined here");
    return;
  }
  // Code without annotations may pass shards on purpose, so only its types are
  // held against it.
  bool hasAnnotations = isPartitioned(call->getBlock(), checker);
  for (auto [position, theirs] :
       llvm::enumerate(getSignature(callee, checker))) {
    bool isOperand = position < call.getNumOperands();
    Value value = isOperand ? call.getOperand(position)
                            : call.getResult(position - call.getNumOperands());
    const Layout *ours = getFinalLayout(value, checker);
    if (!ours)
      continue;
    Type type = isOperand ? ours->getShardType() : value.getType();
    std::optional<unsigned> dim = ours->findDifference(*theirs);
    if (type != theirs->getShardType())
      (checker.reject(call)
       << describeValue(call, position) << " has type " << type
       << ", but the partitioned callee has " << theirs->getShardType())
          .note(callee.getLoc(), "callee defined here");
    else if (isOperand && !isSettled(value, checker))
      checker.reject(call) << describeValue(call, position)
                           << " is not fully annotated yet";
    else if (dim && hasAnnotations && !value.use_empty())
      (checker.reject(call)
       << "dimension " << *dim << " of " << describeValue(call, position)
       << " is " << ours->dims[*dim].describe() << ", but in the callee it is "
       << theirs->dims[*dim].describe())
          .note(callee.getLoc(), "callee defined here");
  }
}

static void checkReference(func::ConstantOp op, FunctionOpInterface callee,
                           Checker &checker) {
  if (!hasSettledSignature(callee, checker) ||
      llvm::any_of(getSignature(callee, checker), [](const Layout *layout) {
        return layout->getShardType() != layout->type;
      }))
    checker.reject(op)
        << "refers to a function whose type partitioning changes";
}

static LogicalResult checkCallers(Operation *parent, Checker &checker) {
  parent->walk([&](Operation *op) {
    auto lookup = [&](FlatSymbolRefAttr name) {
      Operation *callee = checker.lookupSymbol(op, name.getAttr());
      return callee && callee->getParentOp() == parent
                 ? dyn_cast<FunctionOpInterface>(callee)
                 : nullptr;
    };
    if (auto call = dyn_cast<func::CallOp>(op)) {
      if (FunctionOpInterface callee = lookup(call.getCalleeAttr()))
        checkCall(call, callee, checker);
    } else if (auto constant = dyn_cast<func::ConstantOp>(op)) {
      if (FunctionOpInterface callee = lookup(constant.getValueAttr()))
        checkReference(constant, callee, checker);
    }
  });
  return success();
}

void harden::populatePartitionFunctionRules(RuleRegistry &rules) {
  rules.add(functionTypeRule).before(partitionPass).onRoot(checkFunctionType);
  addPartitionRule(rules, controlFlowRule, checkControlFlow);
  rules.add(callRule).before(partitionPass).onParent(checkCallers);
}
