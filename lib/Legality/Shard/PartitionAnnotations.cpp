//===- PartitionAnnotations.cpp - The form of annotations -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The annotations that `shard-partition` expects to find around each value.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Loops.h"
#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// Returns the split that a value with no annotation has as it is defined.
static Split getNaturalSplit(Value value, FlatSymbolRefAttr grid) {
  auto result = dyn_cast<OpResult>(value);
  if (!result || !hasLoops(result.getOwner()))
    return {grid};
  return LoopSplit(result.getOwner(), grid)
      .getSplit(result.getOwner()->getNumOperands() + result.getResultNumber());
}

/// Returns the sharding of an operand that is indexed just as `value` is.
/// Unlike a `Split`, it has the halos and the offsets.
static Value findShardingAlike(Value value) {
  auto result = dyn_cast<OpResult>(value);
  Operation *op = result ? result.getOwner() : nullptr;
  if (!op || !hasLoops(op))
    return nullptr;
  SmallVector<AffineMap> maps = getLoopMaps(op);
  for (auto [operand, map] : llvm::zip(op->getOperands(), maps)) {
    auto annotation = operand.getDefiningOp<ShardOp>();
    if (annotation && !isOnlySplit(annotation) &&
        map == maps[op->getNumOperands() + result.getResultNumber()] &&
        annotation.getType().getShape() ==
            cast<ShapedType>(value.getType()).getShape())
      return annotation.getSharding();
  }
  return nullptr;
}

/// Returns the leading annotation of `value`, which is made if there is none.
/// The uses of `value` stay as they are.
static ShardOp getOrCreateLead(Value value, FlatSymbolRefAttr grid,
                               RewriterBase &rewriter) {
  if (ShardOp lead = getLeadingAnnotation(value))
    return lead;
  rewriter.setInsertionPointAfterValue(value);
  Value sharding = findShardingAlike(value);
  if (!sharding)
    sharding = getNaturalSplit(value, grid).create(rewriter, value.getLoc());
  return ShardOp::create(rewriter, value.getLoc(), value, sharding,
                         /*annotate_for_users=*/false);
}

static void annotateOnce(Value value, FlatSymbolRefAttr grid,
                         RewriterBase &rewriter) {
  getOrCreateLead(value, grid, rewriter);
  routeThroughLead(value, rewriter);
}

//===----------------------------------------------------------------------===//
// Arguments
//===----------------------------------------------------------------------===//

constexpr Rule argumentRule =
    Rule::precondition("lower-partition-argument-annotation")
        .summary("Each tensor argument of an annotated function is annotated.")
        .source("`shard-partition` takes an argument's new type from its first "
                "use, and crashes if that is not a `shard.shard`.")
        .repair("An argument with no annotation is replicated. Other uses go "
                "through its annotation.")
        .remedy("annotate the argument with 'shard.shard', even if it is "
                "unused, and use it only through the annotation")
        .nonLocal();

/// A direct use as an operand is reported on the op that has it.
static bool lacksAnnotation(BlockArgument argument) {
  if (!isShardable(argument.getType()) || getAnnotation(argument))
    return false;
  return argument.use_empty() ||
         argument.user_begin()->getBlock() != argument.getOwner() ||
         isa<GetShardingOp>(*argument.user_begin());
}

static LogicalResult rejectArgument(BlockArgument argument, Checker &checker) {
  Finding &finding = checker.reject()
                     << "argument #" << argument.getArgNumber();
  if (argument.use_empty())
    finding << " is unused, so it has no annotation";
  else
    (finding << " is used without an annotation")
        .note(argument.user_begin()->getLoc(), "used here");

  Block *block = argument.getOwner();
  FlatSymbolRefAttr grid = getFirstGrid(block, checker);
  if (!grid || !canLead(argument))
    return finding;
  return finding.repair("annotated each such argument",
                        [block, grid](Operation *, RewriterBase &rewriter) {
                          for (BlockArgument argument : block->getArguments())
                            if (lacksAnnotation(argument) && canLead(argument))
                              annotateOnce(argument, grid, rewriter);
                        });
}

static LogicalResult checkArguments(FunctionOpInterface function,
                                    Checker &checker) {
  for (Block &block : function.getFunctionBody())
    if (isPartitioned(&block, checker))
      for (BlockArgument argument : block.getArguments())
        if (lacksAnnotation(argument))
          return rejectArgument(argument, checker);
  return success();
}

constexpr Rule argumentLayoutRule =
    Rule::precondition("lower-partition-argument-layout")
        .summary("The annotations directly on an argument agree.")
        .source("`shard-partition` reshards only between two chained "
                "annotations. It gives an argument the layout of one of its "
                "annotations, and hands that shard to all of them.")
        .repair("The argument takes its first annotation, from which the "
                "others reshard it.")
        .remedy("annotate the argument once, and annotate that result for each "
                "user")
        .nonLocal();

static LogicalResult checkArgumentLayout(ShardOp op, Checker &checker) {
  auto argument = dyn_cast<BlockArgument>(op.getSrc());
  ShardOp chosen = argument ? getAnnotation(argument) : nullptr;
  if (!chosen || chosen == op || !isUsedAsData(op))
    return success();
  const Layout *wanted = Layout::get(op, checker);
  const Layout *actual = Layout::get(chosen, checker);
  if (!wanted || !actual)
    return success();
  std::optional<unsigned> dim = wanted->findDifference(*actual);
  if (!dim)
    return success();
  Finding &finding = checker.reject()
                     << "has dimension " << *dim << " of argument #"
                     << argument.getArgNumber() << " "
                     << wanted->dims[*dim].describe() << ", but it arrives "
                     << actual->dims[*dim].describe();
  finding.note(chosen.getLoc(), "the argument takes this annotation's layout");
  if (!getLeadingAnnotation(argument) || !canLead(argument))
    return finding;
  return finding.repair("chained the others onto its first annotation",
                        [argument](Operation *, RewriterBase &rewriter) {
                          routeThroughLead(argument, rewriter);
                        });
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

constexpr Rule operandRule =
    Rule::precondition("lower-partition-operand-annotation")
        .summary("In an annotated function, each tensor operand is the result "
                 "of a `shard.shard`.")
        .source("The documentation of `shard-partition` asks for fully "
                "annotated IR. The pass crashes on any other operand, but for "
                "that of `shard.get_sharding`, which it refuses.")
        .repair("The operand takes the annotation of its definition. A tensor "
                "with none is replicated, and sliced as the op needs it.")
        .remedy("run 'sharding-propagation' first, and annotate with "
                "'shard.shard' what it leaves out")
        .nonLocal();

static bool isBare(Value operand) {
  return isShardable(operand.getType()) && !operand.getDefiningOp<ShardOp>();
}

/// Annotates the bare operands of `op`. One that is whole is then sliced as the
/// loops of `op` are split, which takes no communication.
static void annotateOwnOperands(Operation *op, FlatSymbolRefAttr grid,
                                RewriterBase &rewriter) {
  SmallVector<OpOperand *> whole;
  for (OpOperand &operand : op->getOpOperands()) {
    if (!isBare(operand.get()) || !canLead(operand.get()))
      continue;
    ShardOp lead = getOrCreateLead(operand.get(), grid, rewriter);
    hoistAbove(lead, op, rewriter);
    rewriter.modifyOpInPlace(op, [&] { operand.set(lead); });
    if (Split::of(lead).isWhole())
      whole.push_back(&operand);
  }
  if (whole.empty() || !hasLoops(op))
    return;
  LoopSplit loops(op, grid);
  for (OpOperand *operand : whole)
    reshardOperand(*operand, loops.getSplit(operand->getOperandNumber()),
                   rewriter);
}

/// Annotates the operands of `op`, after those of each producer whose result
/// has no annotation, as that follows from them.
static void annotateOperands(Operation *op, FlatSymbolRefAttr grid,
                             RewriterBase &rewriter) {
  SmallVector<Operation *> stack = {op};
  llvm::SmallPtrSet<Operation *, 8> seen = {op};
  while (!stack.empty()) {
    OperandRange operands = stack.back()->getOperands();
    auto next = llvm::find_if(operands, [&](Value operand) {
      Operation *producer = operand.getDefiningOp();
      return producer && hasLoops(producer) && !getLeadingAnnotation(operand) &&
             seen.insert(producer).second;
    });
    if (next != operands.end())
      stack.push_back((*next).getDefiningOp());
    else
      annotateOwnOperands(stack.pop_back_val(), grid, rewriter);
  }
}

static LogicalResult checkOperands(Operation *op, Checker &checker) {
  auto bare = llvm::find_if(op->getOperands(), isBare);
  if (bare == op->operand_end() ||
      getPartitionModel(op) == PartitionModel::Annotation)
    return success();
  Finding &finding = checker.reject()
                     << "operand #" << bare - op->operand_begin()
                     << " has no sharding annotation";
  FlatSymbolRefAttr grid = getFirstGrid(op->getBlock(), checker);
  if (!grid || !canLead(*bare))
    return finding;
  return finding.repair("annotated its operands",
                        [grid](Operation *op, RewriterBase &rewriter) {
                          annotateOperands(op, grid, rewriter);
                        });
}

static LogicalResult checkQuerySource(GetShardingOp op, Checker &checker) {
  if (op.getSource().getDefiningOp<ShardOp>())
    return success();
  Finding &finding = checker.reject() << "source has no sharding annotation";
  finding.remedy("query the result of the tensor's 'shard.shard'");
  FlatSymbolRefAttr grid = getFirstGrid(op->getBlock(), checker);
  if (!grid || !canLead(op.getSource()))
    return finding;
  return finding.repair("annotated its source",
                        [grid](GetShardingOp op, RewriterBase &rewriter) {
                          annotateOnce(op.getSource(), grid, rewriter);
                        });
}

//===----------------------------------------------------------------------===//
// Results
//===----------------------------------------------------------------------===//

constexpr Rule resultRule =
    Rule::precondition("lower-partition-result-annotation")
        .summary("The only use of a result that `shard-partition` has to "
                 "reshape is a `shard.shard`.")
        .source("The pass finds no grid for any other result. It crashes, or "
                "for a dense constant fails without a message.")
        .repair("A dead op is erased. Any other result is annotated once, as "
                "its operands are split, and every use goes through that.")
        .remedy("run 'sharding-propagation' first, and annotate with "
                "'shard.shard' what it leaves out")
        .nonLocal();

/// Returns whether the pass looks for an annotation on `result`, in vain.
static bool lacksAnnotation(OpResult result) {
  if (getAnnotation(result))
    return false;
  Operation *op = result.getOwner();
  PartitionModel model = getPartitionModel(op);
  if (model == PartitionModel::Constant)
    return isa<RankedTensorType>(result.getType());
  return isShardable(result.getType()) &&
         (model == PartitionModel::Creator || hasLoops(op));
}

static LogicalResult rejectResult(OpResult result, Checker &checker) {
  Finding &finding = checker.reject() << "result #" << result.getResultNumber();
  if (result.use_empty())
    (finding << " is unused, so it has no annotation")
        .remedy("run 'cse' first to remove dead ops, or annotate the result "
                "with 'shard.shard'");
  else if (llvm::none_of(result.getUsers(), llvm::IsaPred<ShardOp>))
    finding << " has no sharding annotation";
  else
    (finding << " has " << result.getNumUses()
             << " uses, but its annotation must be the only one")
        .remedy("annotate the result once, and use only the annotation");

  if (isOpTriviallyDead(result.getOwner()))
    return finding.repair(
        "erased it",
        [](Operation *op, RewriterBase &rewriter) { rewriter.eraseOp(op); });
  FlatSymbolRefAttr grid = getFirstGrid(result.getParentBlock(), checker);
  if (!grid || !canLead(result))
    return finding;
  return finding.repair("annotated it once",
                        [grid, result](Operation *, RewriterBase &rewriter) {
                          annotateOnce(result, grid, rewriter);
                        });
}

static LogicalResult checkResults(Operation *op, Checker &checker) {
  for (OpResult result : op->getResults())
    if (lacksAnnotation(result))
      return rejectResult(result, checker);
  return success();
}

void harden::populatePartitionAnnotationRules(RuleRegistry &rules) {
  addPartitionRule(rules, argumentRule, checkArguments);
  addPartitionRule(rules, argumentLayoutRule).on<ShardOp>(checkArgumentLayout);
  addPartitionRule(rules, operandRule)
      .onEveryOp(checkOperands)
      .explains(partitionPass)
      .on<GetShardingOp>(checkQuerySource);
  addPartitionRule(rules, resultRule).onEveryOp(checkResults);
}
