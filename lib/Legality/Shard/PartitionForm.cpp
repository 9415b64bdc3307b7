//===- PartitionForm.cpp - Annotations on both ends of a value ------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Annotate.h"
#include "Legality/Shard/LinkedPasses.h"
#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

constexpr Rule formRule =
    Rule::precondition("lower-partition-annotation-pair")
        .summary("A tensor has one annotation for its definition, and another "
                 "with `annotate_for_users` for its users.")
        .source("After MLIR 22, `shard-partition` refuses any other form.")
        .repair("The missing annotation is added, with the same sharding.")
        .remedy("run 'sharding-propagation' first")
        .nonLocal();

static bool isHeldToForm(Operation *op, Checker &checker) {
  return partitionNeedsPairs() && isPartitioned(op->getBlock(), checker) &&
         !op->hasTrait<OpTrait::ConstantLike>() &&
         getPartitionModel(op) != PartitionModel::Annotation;
}

/// Returns the annotation of `operand` if that is not meant for its users.
static ShardOp getUnpaired(Value operand) {
  auto annotation = operand.getDefiningOp<ShardOp>();
  return annotation && !annotation.getAnnotateForUsers() &&
                 isShardable(operand.getType())
             ? annotation
             : nullptr;
}

static bool isUnpaired(Value result) {
  ShardOp annotation = getAnnotation(result);
  return !annotation || annotation.getAnnotateForUsers();
}

/// Annotates `value` for its definition, as the pass of MLIR 22 would take it.
static void addDefinition(Value value, FlatSymbolRefAttr grid,
                          RewriterBase &rewriter) {
  ShardOp annotation = getAnnotation(value);
  if (!annotation)
    return annotateDefinition(value, Split{grid}, rewriter);
  rewriter.setInsertionPoint(annotation);
  Value definition = ShardOp::create(rewriter, annotation.getLoc(), value,
                                     annotation.getSharding(),
                                     /*annotate_for_users=*/false);
  rewriter.modifyOpInPlace(
      annotation, [&] { annotation.getSrcMutable().assign(definition); });
}

static void addPairs(Operation *op, FlatSymbolRefAttr grid,
                     RewriterBase &rewriter) {
  for (OpOperand &operand : op->getOpOperands())
    if (ShardOp annotation = getUnpaired(operand.get())) {
      Value use = ShardOp::create(rewriter, op->getLoc(), annotation,
                                  annotation.getSharding(),
                                  /*annotate_for_users=*/true);
      rewriter.modifyOpInPlace(op, [&] { operand.set(use); });
    }
  for (Value result : op->getResults())
    if (isUnpaired(result))
      addDefinition(result, grid, rewriter);
}

static LogicalResult checkPairs(Operation *op, Checker &checker) {
  auto operand = llvm::find_if(op->getOperands(), getUnpaired);
  auto result = llvm::find_if(op->getResults(), isUnpaired);
  if (operand == op->operand_end() && result == op->result_end())
    return success();
  Finding &finding = checker.reject();
  if (result != op->result_end())
    finding << "result #" << result - op->result_begin()
            << " has no annotation for its definition";
  else
    finding << "operand #" << operand - op->operand_begin()
            << " has no annotation for its users";
  // Only a ranked tensor can be annotated.
  FlatSymbolRefAttr grid = getFirstGrid(op->getBlock(), checker);
  if (!grid ||
      !llvm::all_of(op->getResultTypes(), llvm::IsaPred<RankedTensorType>))
    return finding.remedy("compute the value outside the function");
  return finding.repair("added it",
                        [grid](Operation *op, RewriterBase &rewriter) {
                          addPairs(op, grid, rewriter);
                        });
}

static LogicalResult checkArguments(func::FuncOp op, Checker &checker) {
  if (op.isExternal() || !isPartitioned(&op.front(), checker))
    return success();
  for (BlockArgument argument : op.getArguments()) {
    if (!isShardable(argument.getType()) || !argument.hasNUsesOrMore(2) ||
        !partitionNeedsPairs())
      continue;
    Finding &finding = checker.reject()
                       << "argument #" << argument.getArgNumber()
                       << " has other uses than its annotation";
    if (!getLeadingAnnotation(argument) || !canLead(argument))
      return finding;
    return finding.repair("chained the others onto it",
                          [argument](Operation *, RewriterBase &rewriter) {
                            routeThroughLead(argument, rewriter);
                          });
  }
  return success();
}

void harden::populatePartitionFormRules(RuleRegistry &rules) {
  rules.add(formRule)
      .explains(partitionPass)
      .on<func::FuncOp>(checkArguments)
      .onlyIf(isHeldToForm)
      .onEveryOp(checkPairs);
}
