//===- PartitionShardings.cpp - Shardings that outlive the pass -----------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `shard-partition` erases the `shard.sharding` ops of a block, and copies one
// only where it needs it at run time.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Partition.h"
#include "Legality/Shard/ShardLegality.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

constexpr Rule shardingUseRule =
    Rule::precondition("lower-partition-sharding-use")
        .summary("In an annotated function, only a `shard.shard` in the same "
                 "block uses a `shard.sharding`.")
        .source("`shard-partition` erases those shardings whatever still uses "
                "them.")
        .repair("A user in the same block gets the sharding from "
                "`shard.get_sharding`, and one in a region from a copy. An "
                "annotation in a region is erased.")
        .remedy("get the sharding from an annotated tensor with "
                "'shard.get_sharding', or define it in the region that uses it")
        .nonLocal();

/// Returns `sharding` as the result of a `shard.get_sharding`, for which the
/// pass makes a copy of it.
static Value query(ShardingOp sharding, Operation *user,
                   RewriterBase &rewriter) {
  Location loc = user->getLoc();
  auto annotated = llvm::find_if(sharding->getUsers(), [&](Operation *other) {
    return isa<ShardOp>(other) && other->getBlock() == user->getBlock() &&
           other->isBeforeInBlock(user);
  });
  if (annotated != sharding->user_end())
    return GetShardingOp::create(rewriter, loc, annotated->getResult(0));

  // Nothing reads this tensor, so it is dead after the pass.
  SmallVector<int64_t> shape(sharding.getSplitAxes().size(),
                             ShapedType::kDynamic);
  Type type = RankedTensorType::get(shape, rewriter.getI8Type());
  auto tensor =
      UnrealizedConversionCastOp::create(rewriter, loc, type, ValueRange());
  return GetShardingOp::create(rewriter, loc,
                               ShardOp::create(rewriter, loc,
                                               tensor.getResult(0), sharding,
                                               /*annotate_for_users=*/false));
}

static void keepShardings(Operation *user, RewriterBase &rewriter) {
  for (OpOperand &operand : user->getOpOperands()) {
    auto sharding = operand.get().getDefiningOp<ShardingOp>();
    if (!sharding)
      continue;
    Value kept = sharding->getBlock() == user->getBlock()
                     ? query(sharding, user, rewriter)
                     : rewriter.clone(*sharding)->getResult(0);
    rewriter.modifyOpInPlace(user, [&] { operand.set(kept); });
  }
}

static LogicalResult rejectUse(ShardingOp op, Operation *user,
                               Checker &checker) {
  Finding &finding = checker.reject(user)
                     << "uses a sharding that partitioning erases";
  finding.note(op.getLoc(), "defined here");
  if (user->getBlock() == op->getBlock())
    return finding.repair("got it from 'shard.get_sharding'", keepShardings);
  if (user->getParentRegion() == op->getParentRegion())
    return finding;
  // The tensors of a region stay whole, whatever is said of them.
  if (isa<ShardOp>(user) &&
      llvm::none_of(user->getUsers(), llvm::IsaPred<GetShardingOp>))
    return finding.repair("erased it, as its region is not partitioned",
                          [](ShardOp annotation, RewriterBase &rewriter) {
                            rewriter.replaceOp(annotation, annotation.getSrc());
                          });
  return finding.repair("copied the sharding into its region", keepShardings);
}

static LogicalResult checkShardingUses(ShardingOp op, Checker &checker) {
  LogicalResult result = success();
  for (Operation *user : op->getUsers())
    if (!isa<ShardOp>(user) || user->getBlock() != op->getBlock())
      result = rejectUse(op, user, checker);
  return result;
}

constexpr Rule shardingOperandRule =
    Rule::precondition("lower-partition-sharding-operand")
        .summary("A sharding that is needed at run time has static halos and "
                 "offsets.")
        .source("For `shard.get_sharding`, and to size a `tensor.empty`, "
                "`shard-partition` copies the sharding with operands that it "
                "then erases.")
        .remedy("make them static; 'canonicalize' does so where they are "
                "constants")
        .nonLocal();

static LogicalResult checkShardingOperands(ShardOp annotation,
                                           Checker &checker) {
  auto sharding = annotation
                      ? annotation.getSharding().getDefiningOp<ShardingOp>()
                      : nullptr;
  if (!sharding || sharding->getNumOperands() == 0)
    return success();
  return (checker.reject() << "needs a sharding with dynamic "
                           << (sharding.getDynamicHaloSizes().empty()
                                   ? "sharded_dims_offsets"
                                   : "halo_sizes")
                           << " at run time")
      .note(sharding.getLoc(), "defined here");
}

static LogicalResult checkQuery(GetShardingOp op, Checker &checker) {
  return checkShardingOperands(op.getSource().getDefiningOp<ShardOp>(),
                               checker);
}

static LogicalResult checkEmpty(tensor::EmptyOp op, Checker &checker) {
  if (getPartitionModel(op) == PartitionModel::Copied)
    return success();
  return checkShardingOperands(getAnnotation(op), checker);
}

void harden::populatePartitionShardingRules(RuleRegistry &rules) {
  addPartitionRule(rules, shardingUseRule).on<ShardingOp>(checkShardingUses);
  addPartitionRule(rules, shardingOperandRule)
      .on<GetShardingOp>(checkQuery)
      .on<tensor::EmptyOp>(checkEmpty);
}
