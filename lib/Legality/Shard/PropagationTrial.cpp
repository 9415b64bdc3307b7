//===- PropagationTrial.cpp - Propagate on a copy -------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Selection.h"
#include "Legality/Shard/Propagation.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Shard/Interfaces/ShardingInterface.h"
#include "mlir/Dialect/Shard/Transforms/Passes.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace mlir::harden;
using namespace mlir::shard;

/// Replaces the operands of `op` that the pass could crash on. A constant takes
/// the place of a scalar, and a new argument that of a tensor.
static void addStandIns(Operation *op, ArrayRef<OpOperand *> gridless) {
  OpBuilder builder(op);
  Location loc = op->getLoc();
  Block *block = op->getBlock();
  SmallVector<AffineMap> maps = cast<ShardingInterface>(op).getIndexingMaps();
  for (OpOperand *original : gridless) {
    OpOperand &operand = op->getOpOperand(original->getOperandNumber());
    operand.set(block->addArgument(operand.get().getType(), loc));
  }
  for (auto [operand, map] : llvm::zip(op->getOpOperands(), maps)) {
    Value value = operand.get();
    if (isVariableScalar(value))
      operand.set(arith::ConstantOp::create(
          builder, loc, builder.getZeroAttr(value.getType())));

    auto type = dyn_cast<RankedTensorType>(value.getType());
    if (!type || type.getRank() == 0 || type.getRank() >= map.getNumResults())
      continue;
    SmallVector<int64_t> shape(map.getNumResults(), ShapedType::kDynamic);
    operand.set(block->addArgument(type.clone(shape), loc));
    if (auto annotation = value.getDefiningOp<ShardOp>())
      operand.set(ShardOp::create(builder, loc, operand.get(),
                                  annotation.getSharding(),
                                  annotation.getAnnotateForUsers()));
  }
}

static ShardingPropagationOptions getOptions(Checker &checker) {
  return {llvm::StringSwitch<TraversalOrder>(checker.getPassOption("traversal"))
              .Case("forward", TraversalOrder::Forward)
              .Case("backward", TraversalOrder::Backward)
              .Case("forward-backward", TraversalOrder::ForwardBackward)
              .Default(TraversalOrder::BackwardForward)};
}

void PropagationTrial::run(Checker &checker) {
  MLIRContext *context = function->getContext();
  copy = function->clone(copies);
  copy->setAttr(suppressAttrName, Builder(context).getStrArrayAttr({"*"}));
  for (Operation &op : function->getRegion(0).front()) {
    if (!isSuspectInPropagation(&op, checker))
      continue;
    addStandIns(getCopy(&op), findGridlessOperands(&op));
    getCopy(&op)->setLoc(OpaqueLoc::get(&op, context));
  }

  ThreadDiagnosticHandler handler(context, [&](Diagnostic &diag) {
    if (auto *op = OpaqueLoc::getUnderlyingLocationOrNull<Operation *>(
            diag.getLocation()))
      errors.try_emplace(op, diag.str());
    return success();
  });
  PassManager manager(copy->getName());
  manager.enableVerifier(false);
  manager.addPass(createShardingPropagation(getOptions(checker)));
  hasFailed = failed(manager.run(*copy));
}

const PropagationTrial &PropagationTrial::get(Operation *op, Checker &checker) {
  // A walk finishes one function before it starts on the next.
  auto &trial = checker.getCache<PropagationTrial>();
  Operation *function = op->getParentOp();
  if (trial.function != function) {
    cancel(function, checker);
    if (llvm::none_of(
            op->getBlock()->getOps<ShardOp>(), [](ShardOp annotation) {
              return !annotation.getSharding().getDefiningOp<ShardingOp>() &&
                     isReadByPropagation(annotation);
            }))
      trial.run(checker);
  }
  return trial;
}

void PropagationTrial::cancel(Operation *function, Checker &checker) {
  auto &trial = checker.getCache<PropagationTrial>();
  trial = PropagationTrial();
  trial.function = function;
}
