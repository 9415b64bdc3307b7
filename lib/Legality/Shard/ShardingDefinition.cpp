//===- ShardingDefinition.cpp - Shardings that a pass reads ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A `!shard.sharding` is an ordinary value, which can be an argument or the
// result of any op. Every pass that reads one expects a `shard.sharding`.
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/Partition.h"
#include "Legality/Shard/Propagation.h"
#include "Legality/Shard/ShardLegality.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

constexpr Rule definitionRule =
    Rule::precondition("lower-sharding-definition")
        .summary("A sharding that a pass has to read is defined by "
                 "`shard.sharding`.")
        .source("The Shard passes cast the defining op without a check.")
        .remedy("define the sharding in this function; if it is an argument, "
                "'inline' brings the caller's definition here")
        .nonLocal();

static bool isHidden(Value sharding) {
  return !sharding.getDefiningOp<ShardingOp>();
}

static LogicalResult rejectHidden(Value sharding, Checker &checker) {
  Finding &finding = checker.reject() << "takes its sharding from ";
  if (Operation *definition = sharding.getDefiningOp())
    finding << "'" << definition->getName() << "'";
  else
    finding << "a block argument";
  return finding << ", not from 'shard.sharding'";
}

static bool isReadByPartition(ShardOp op) {
  Value source = op.getSrc();
  bool hasRank = isShardable(op.getType());
  if (source.getDefiningOp<ShardOp>() ||
      (getAnnotation(source) == op && (hasRank || isa<OpResult>(source))))
    return true;
  return llvm::any_of(op->getUsers(), [&](Operation *user) {
    return user->getBlock() == op->getBlock() &&
           (hasRank || isa<ShardOp, GetShardingOp>(user));
  });
}

static LogicalResult checkForPartition(ShardOp op, Checker &checker) {
  if (!isHidden(op.getSharding()) || !isReadByPartition(op))
    return success();
  return rejectHidden(op.getSharding(), checker);
}

static LogicalResult checkForPropagation(ShardOp op, Checker &checker) {
  if (!isHidden(op.getSharding()) || !isReadByPropagation(op))
    return success();
  return rejectHidden(op.getSharding(), checker);
}

static LogicalResult checkForMPI(ShardShapeOp op, Checker &checker) {
  if (!isHidden(op.getSharding()))
    return success();
  return rejectHidden(op.getSharding(), checker);
}

void harden::populateShardingDefinitionRules(RuleRegistry &rules) {
  RuleBinder binder = rules.add(definitionRule);
  binder.before(propagationPass).on<ShardOp>(checkForPropagation);
  addPartitionRule(rules, definitionRule).on<ShardOp>(checkForPartition);
  binder.before(mpiPass).on<ShardShapeOp>(checkForMPI);
}
