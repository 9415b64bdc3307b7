//===- TosaToSCF.cpp - Preconditions for control flow ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The preconditions of `tosa-to-scf`. One repair serves for all that are about
// `cond_if` and `while_loop`: it moves their regions into an SCF op.
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/LoweringRules.h"
#include "Legality/Tosa/RepairBuilder.h"
#include "Legality/Tosa/TosaLegality.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::tosa;

constexpr Rule conditionRule =
    Rule::precondition("lower-tosa-condition-rank")
        .summary("The condition of a `cond_if` or a `while_loop` has rank 0.")
        .source("TOSA takes any tensor of one element. `tosa-to-scf` extracts "
                "it with no indices.")
        .remedy("reshape the condition to tensor<i1>")
        .repair("The op becomes an `scf.if` or `scf.while` that extracts a "
                "ranked condition with indices of 0.");

constexpr Rule nestingRule =
    Rule::precondition("lower-tosa-nested-control-flow")
        .summary("No `cond_if` holds another, and no `while_loop` does.")
        .source("`tosa-to-scf` copies the regions, and a conversion does not "
                "apply a pattern to the ops that the same pattern has made.")
        .remedy("move the inner op into a function, and call that")
        .repair("The outer op becomes an `scf.if` or `scf.while`, into which "
                "its regions are moved.");

static ValueRange getYielded(Region &region) {
  if (region.empty() || region.front().empty())
    return {};
  return region.front().back().getOperands();
}

/// Returns the condition of a `cond_if` or a `while_loop`, or null.
static Value getCondition(Operation *op) {
  ValueRange values = isa<IfOp>(op) ? ValueRange(op->getOperands())
                                    : getYielded(op->getRegion(0));
  return values.empty() ? Value() : values.front();
}

//===----------------------------------------------------------------------===//
// The repair
//===----------------------------------------------------------------------===//

static SmallVector<Value> castAll(RepairBuilder &builder, ValueRange values,
                                  TypeRange types) {
  SmallVector<Value> results;
  for (auto [value, type] : llvm::zip(values, types))
    results.push_back(builder.castTo(value, type));
  return results;
}

static Value extractCondition(RepairBuilder &builder, Value condition) {
  SmallVector<Value> indices;
  if (int64_t rank = cast<RankedTensorType>(condition.getType()).getRank())
    indices.assign(rank, builder.makeZero(builder.getIndexType()));
  return builder.make<tensor::ExtractOp>(condition, indices);
}

/// Moves the ops of `region` to the end of `block`, with `arguments` in the
/// place of its own. Returns what it yields, and leaves `builder` where its
/// terminator was.
static SmallVector<Value> moveBody(Region &region, Block *block,
                                   ValueRange arguments, RepairBuilder &builder,
                                   RewriterBase &rewriter) {
  builder.setInsertionPointToEnd(block);
  rewriter.mergeBlocks(&region.front(), block,
                       castAll(builder, arguments, region.getArgumentTypes()));
  Operation *yield = &block->back();
  SmallVector<Value> yielded(yield->getOperands());
  rewriter.eraseOp(yield);
  return yielded;
}

static void lowerIf(IfOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  auto ifOp = scf::IfOp::create(builder, op.getResultTypes(),
                                extractCondition(builder, op.getCondition()),
                                /*addThenBlock=*/true, /*addElseBlock=*/true);
  for (auto [from, to] :
       llvm::zip_equal(op->getRegions(), ifOp->getRegions())) {
    SmallVector<Value> yielded =
        moveBody(from, &to.front(), op.getInputList(), builder, rewriter);
    scf::YieldOp::create(builder,
                         castAll(builder, yielded, op.getResultTypes()));
  }
  rewriter.replaceOp(op, ifOp);
}

static void lowerWhile(WhileOp op, RewriterBase &rewriter) {
  RepairBuilder builder(op, rewriter);
  TypeRange types = op.getResultTypes();
  auto loop = scf::WhileOp::create(
      builder, types, castAll(builder, op.getInputList(), types),
      /*beforeBuilder=*/nullptr, /*afterBuilder=*/nullptr);
  SmallVector<Value> yielded =
      moveBody(op.getCondGraph(), loop.getBeforeBody(),
               loop.getBeforeArguments(), builder, rewriter);
  scf::ConditionOp::create(builder, extractCondition(builder, yielded.front()),
                           loop.getBeforeArguments());
  yielded = moveBody(op.getBodyGraph(), loop.getAfterBody(),
                     loop.getAfterArguments(), builder, rewriter);
  scf::YieldOp::create(builder, castAll(builder, yielded, types));
  rewriter.replaceOp(op, loop);
}

static bool canCastAll(TypeRange from, TypeRange to) {
  return llvm::equal(from, to, [](Type first, Type second) {
    return tensor::CastOp::areCastCompatible(first, second);
  });
}

/// Returns whether the condition of `op` is ranked, and casts can bridge all
/// its types.
static bool canLower(Operation *op) {
  Value condition = getCondition(op);
  if (!condition || !isa<RankedTensorType>(condition.getType()))
    return false;
  bool isLoop = isa<WhileOp>(op);
  TypeRange inputs(op->getOperands().drop_front(isLoop ? 0 : 1));
  TypeRange results = op->getResultTypes();
  if (isLoop && !canCastAll(inputs, results))
    return false;
  return llvm::all_of(op->getRegions(), [&](Region &region) {
    return region.hasOneBlock() && !region.front().empty() &&
           isa<YieldOp>(region.front().back()) &&
           canCastAll(isLoop ? results : inputs, region.getArgumentTypes()) &&
           ((isLoop && region.getRegionNumber() == 0) ||
            canCastAll(getYielded(region), results));
  });
}

static LogicalResult withRepair(Operation *op, Finding &finding) {
  if (!canLower(op))
    return finding;
  return isa<IfOp>(op) ? finding.repair("lowered it to scf.if", lowerIf)
                       : finding.repair("lowered it to scf.while", lowerWhile);
}

//===----------------------------------------------------------------------===//
// The checks
//===----------------------------------------------------------------------===//

static LogicalResult checkNesting(Operation *op, Checker &checker) {
  WalkResult search = op->walk<WalkOrder::PreOrder>([&](Operation *nested) {
    return nested != op && nested->getName() == op->getName()
               ? WalkResult::interrupt()
               : WalkResult::advance();
  });
  if (!search.wasInterrupted())
    return success();
  return withRepair(
      op, rejectUnsupported(checker, "it holds another {0}", op->getName()));
}

static LogicalResult checkCondition(Operation *op, Checker &checker) {
  Value condition = getCondition(op);
  if (!condition)
    return success();
  auto type = dyn_cast<RankedTensorType>(condition.getType());
  if (type && type.getRank() == 0)
    return success();
  return withRepair(
      op, rejectUnsupported(
              checker, "the condition has type '{0}', expected 'tensor<i1>'",
              condition.getType()));
}

/// Returns the type of `value` once the pass has replaced the arguments of the
/// regions of `op`, if that is a `cond_if`, by its operands.
static Type getLoweredType(Operation *op, Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument || !isa<IfOp>(op) || argument.getOwner()->getParentOp() != op ||
      argument.getArgNumber() + 1 >= op->getNumOperands())
    return value.getType();
  return op->getOperand(argument.getArgNumber() + 1).getType();
}

/// Tests that `values` have the types of the results of `op`.
static LogicalResult checkCarried(Operation *op, ValueRange values,
                                  StringRef name, Checker &checker) {
  for (auto [value, result] : llvm::zip(values, op->getResults()))
    if (Type type = getLoweredType(op, value); type != result.getType())
      return withRepair(
          op, rejectUnsupported(
                  checker, "{0} #{1} has type '{2}', but result #{1} has '{3}'",
                  name, result.getResultNumber(), type, result.getType()));
  return success();
}

static LogicalResult checkBranches(IfOp op, Checker &checker) {
  // Such a user may stop verifying when an operand changes its type.
  auto needsExactType = [&](Operation *user) {
    if (isa<YieldOp>(user))
      return user->getParentOp() != op;
    return !isa<TosaOp>(user) || isa<IfOp, WhileOp>(user) ||
           user->hasTrait<OpTrait::SameOperandsAndResultType>();
  };
  for (Region &region : op->getRegions()) {
    if (failed(checkCarried(op, getYielded(region), "yielded value", checker)))
      return failure();
    for (auto [argument, input] :
         llvm::zip(region.getArguments(), op.getInputList()))
      if (input.getType() != argument.getType() &&
          llvm::any_of(argument.getUsers(), needsExactType))
        return withRepair(
            op, rejectUnsupported(checker,
                                  "argument #{0} has type '{1}', but would be "
                                  "replaced by an operand of type '{2}'",
                                  argument.getArgNumber(), argument.getType(),
                                  input.getType()));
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
  pass.stops(conditionRule)
      .creates<arith::ArithDialect, scf::SCFDialect, tensor::TensorDialect>()
      .on<IfOp, WhileOp>(checkCondition);
  pass.stops(exactTypeRule).on<IfOp>(checkBranches).on<WhileOp>(checkLoop);
  pass.explains(nestingRule).on<IfOp, WhileOp>(checkNesting);

  pass.stops(rankedRule).on<ScatterOp>(ranked(operand(2, "the input")));
  pass.explains(resultTypeRule).on<ScatterOp>(checkScatteredType);
  pass.stops(rankedRule)
      .on<ScatterOp>(ranked({operand(0, "values_in"), operand(1, "indices")}));
  addScatterIndexRule(pass);
}
