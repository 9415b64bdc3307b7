//===- MLProgram.cpp - The bufferization of variables ---------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "Legality/Pipeline/OneShotBufferize.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "Legality/Requirements.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;
using namespace mlir::harden;
using bufferization::AllocTensorOp;
using ml_program::GlobalLoadOp;
using ml_program::GlobalOp;
using ml_program::GlobalStoreOp;

constexpr Rule loadRule =
    Rule::precondition("lower-variable-load")
        .summary("The tensor that is read from a variable is copied, if the "
                 "variable is also written.")
        .source("`one-shot-bufferize` makes the result of "
                "`ml_program.global_load` an alias of the global, so a later "
                "store changes a value that has been read.")
        .remedy("copy the result with 'bufferization.alloc_tensor'")
        .repair("The result is copied into a new buffer.")
        .nonLocal();

namespace {
/// The names of the globals that are written anywhere under the root.
struct WrittenGlobals {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(WrittenGlobals)

  bool contains(StringAttr name, Operation *root) {
    if (!std::exchange(isCollected, true))
      root->walk([&](GlobalStoreOp store) {
        names.insert(store.getGlobal().getLeafReference());
      });
    return names.contains(name);
  }

  DenseSet<StringAttr> names;
  bool isCollected = false;
};
} // namespace

static void copyResult(GlobalLoadOp op, RewriterBase &rewriter) {
  rewriter.setInsertionPointAfter(op);
  Value copy = createCopy(rewriter, op.getLoc(), op.getResult());
  rewriter.replaceAllUsesExcept(op.getResult(), copy, copy.getDefiningOp());
}

/// Returns whether the user of `use` is done with the buffer once it has run.
/// An op that writes into a variable's value gets a copy of it.
static bool keepsNoAlias(OpOperand &use) {
  Operation *user = use.getOwner();
  return isa<AllocTensorOp, DestinationStyleOpInterface, GlobalStoreOp,
             tensor::DimOp, tensor::ExtractOp>(user) &&
         !isa<LoopLikeOpInterface>(user);
}

static bool mayStore(Operation *op) {
  auto find = [](Operation *nested) {
    return isa<CallOpInterface, GlobalStoreOp>(nested) ? WalkResult::interrupt()
                                                       : WalkResult::advance();
  };
  return op->walk(find).wasInterrupted();
}

/// Returns whether each use of `op` comes soon, and before any store.
static bool isConsumedFirst(GlobalLoadOp op) {
  constexpr unsigned maxDistance = 256;
  SmallPtrSet<Operation *, 4> users;
  for (OpOperand &use : op->getUses()) {
    if (!keepsNoAlias(use))
      return false;
    users.insert(op->getBlock()->findAncestorOpInBlock(*use.getOwner()));
  }
  Operation *next = op->getNextNode();
  for (unsigned distance = 0; next && distance != maxDistance;
       ++distance, next = next->getNextNode()) {
    // A store has read its own operand before it writes.
    bool isLast = users.erase(next) && users.empty();
    if (mayStore(next))
      return isLast && isa<GlobalStoreOp>(next);
    if (isLast)
      return true;
  }
  return false;
}

static LogicalResult checkLoad(GlobalLoadOp op, Checker &checker) {
  if (op->use_empty() || isConsumedFirst(op) ||
      !isa<RankedTensorType>(op.getType()) ||
      !isBufferized("ml_program", checker) ||
      !isBufferized("bufferization", checker) ||
      !checker.getCache<WrittenGlobals>().contains(
          op.getGlobal().getLeafReference(), checker.getRoot()))
    return success();
  return checker.reject().repair("copied the result", copyResult)
         << "result would share the buffer of " << op.getGlobal()
         << ", which is written";
}

/// The pass refuses a global that has no value by itself.
static LogicalResult checkGlobalShape(GlobalOp op, Checker &checker) {
  auto type = dyn_cast<TensorType>(op.getType());
  if (!type || type.hasStaticShape() || !op.getValue() ||
      !isBufferized("ml_program", checker))
    return success();
  return checker.reject() << "has the type " << type
                          << ", but a 'memref.global' has a static shape";
}

void harden::populateMLProgramRules(RuleRegistry &rules) {
  rules.add(staticShapeRule)
      .before(oneShotBufferize)
      .on<GlobalOp>(checkGlobalShape);
  rules.add(loadRule).before(oneShotBufferize).on<GlobalLoadOp>(checkLoad);
}
