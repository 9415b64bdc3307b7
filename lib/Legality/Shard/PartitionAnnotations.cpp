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

#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

constexpr Rule argumentRule =
    Rule::precondition("lower-partition-argument-annotation")
        .summary("Each tensor argument of an annotated function is annotated.")
        .source("`shard-partition` takes an argument's new type from its first "
                "use, and crashes if that is not a `shard.shard`.")
        .remedy("annotate the argument with 'shard.shard', even if it is "
                "unused, and use it only through the annotation")
        .nonLocal();

static LogicalResult checkArguments(FunctionOpInterface function,
                                    Checker &checker) {
  for (Block &block : function.getFunctionBody()) {
    if (!isPartitioned(&block, checker))
      continue;
    for (BlockArgument argument : block.getArguments()) {
      if (!isShardable(argument.getType()) || getAnnotation(argument))
        continue;
      if (argument.use_empty())
        return checker.reject() << "argument #" << argument.getArgNumber()
                                << " is unused, so it has no annotation";
      // A direct use as an operand is reported on the op that has it.
      Operation *user = *argument.user_begin();
      if (user->getBlock() != &block || isa<GetShardingOp>(user))
        return (checker.reject() << "argument #" << argument.getArgNumber()
                                 << " is used without an annotation")
            .note(user->getLoc(), "used here");
    }
  }
  return success();
}

constexpr Rule argumentLayoutRule =
    Rule::precondition("lower-partition-argument-layout")
        .summary("The annotations directly on an argument agree.")
        .source("`shard-partition` reshards only between two chained "
                "annotations. It gives an argument the layout of one of its "
                "annotations, and hands that shard to all of them.")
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
  return (checker.reject() << "has dimension " << *dim << " of argument #"
                           << argument.getArgNumber() << " "
                           << wanted->dims[*dim].describe()
                           << ", but it arrives "
                           << actual->dims[*dim].describe())
      .note(chosen.getLoc(), "the argument takes this annotation's layout");
}

constexpr Rule operandRule =
    Rule::precondition("lower-partition-operand-annotation")
        .summary("In an annotated function, each tensor operand is the result "
                 "of a `shard.shard`.")
        .source("The documentation of `shard-partition` asks for fully "
                "annotated IR. The pass crashes on any other operand, but for "
                "that of `shard.get_sharding`, which it refuses.")
        .remedy("run 'sharding-propagation' first, and annotate with "
                "'shard.shard' what it leaves out")
        .nonLocal();

static LogicalResult checkOperands(Operation *op, Checker &checker) {

  for (OpOperand &operand : op->getOpOperands())
    if (isShardable(operand.get().getType()) &&
        !operand.get().getDefiningOp<ShardOp>())
      return checker.reject() << "operand #" << operand.getOperandNumber()
                              << " has no sharding annotation";
  return success();
}

constexpr Rule resultRule =
    Rule::precondition("lower-partition-result-annotation")
        .summary("The only use of a result that `shard-partition` has to "
                 "reshape is a `shard.shard`.")
        .source("The pass finds no grid for any other result. It crashes, or "
                "for a dense constant fails without a message.")
        .remedy("run 'sharding-propagation' first, and annotate with "
                "'shard.shard' what it leaves out")
        .nonLocal();

static LogicalResult checkResults(Operation *op, Checker &checker) {
  PartitionModel model = getPartitionModel(op);
  bool isConstant = model == PartitionModel::Constant;
  if (!isConstant && model != PartitionModel::Elementwise &&
      model != PartitionModel::Structured && model != PartitionModel::Creator &&
      model != PartitionModel::MatMul)
    return success();

  for (OpResult result : op->getResults()) {
    Type type = result.getType();
    if (!(isConstant ? isa<RankedTensorType>(type) : isShardable(type)) ||
        getAnnotation(result))
      continue;
    Finding &finding = checker.reject()
                       << "result #" << result.getResultNumber();
    if (result.use_empty())
      return (finding << " is unused, so it has no annotation")
          .remedy("run 'cse' first to remove dead ops, or annotate the result "
                  "with 'shard.shard'");
    if (llvm::none_of(result.getUsers(), llvm::IsaPred<ShardOp>))
      return finding << " has no sharding annotation";
    return (finding << " has " << result.getNumUses()
                    << " uses, but its annotation must be the only one")
        .remedy("annotate the result once, and use only the annotation");
  }
  return success();
}

constexpr Rule shardingUseRule =
    Rule::precondition("lower-partition-sharding-use")
        .summary("In an annotated function, only a `shard.shard` in the same "
                 "block uses a `shard.sharding`.")
        .source("`shard-partition` erases those shardings whatever still uses "
                "them.")
        .remedy("get the sharding from an annotated tensor with "
                "'shard.get_sharding', or define it in the region that uses it")
        .nonLocal();

static LogicalResult checkShardingUses(ShardingOp op, Checker &checker) {
  LogicalResult result = success();
  for (Operation *user : op->getUsers())
    if (!isa<ShardOp>(user) || user->getBlock() != op->getBlock())
      result =
          (checker.reject(user) << "uses a sharding that partitioning erases")
              .note(op.getLoc(), "defined here");
  return result;
}

static LogicalResult checkQuerySource(GetShardingOp op, Checker &checker) {
  if (op.getSource().getDefiningOp<ShardOp>())
    return success();
  return (checker.reject() << "source has no sharding annotation")
      .remedy("query the result of the tensor's 'shard.shard'");
}

void harden::populatePartitionAnnotationRules(RuleRegistry &rules) {
  rules.add(argumentRule)
      .before(partitionPass)
      .onEveryOp(ifDefinedFunction(checkArguments));
  rules.add(argumentLayoutRule)
      .before(partitionPass)
      .on<ShardOp>(ifPartitioned(checkArgumentLayout));
  rules.add(operandRule)
      .before(partitionPass)
      .onEveryOp(ifRebuilt(checkOperands));
  rules.add(resultRule)
      .before(partitionPass)
      .onEveryOp(ifRebuilt(checkResults));
  rules.add(shardingUseRule)
      .before(partitionPass)
      .on<ShardingOp>(ifAnnotated(checkShardingUses));
  rules.add(operandRule)
      .explains(partitionPass)
      .on<GetShardingOp>(ifPartitioned(checkQuerySource));
}
