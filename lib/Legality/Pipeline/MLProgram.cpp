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
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::harden;
using bufferization::AllocTensorOp;
using ml_program::GlobalLoadOp;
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

static LogicalResult checkLoad(GlobalLoadOp op, Checker &checker) {
  bool isCopied = op->hasOneUse() && *op->user_begin() == op->getNextNode() &&
                  isa<AllocTensorOp>(op->getNextNode());
  if (op->use_empty() || isCopied || !isa<RankedTensorType>(op.getType()) ||
      !isBufferized("ml_program", checker) ||
      !isBufferized("bufferization", checker) ||
      !checker.getCache<WrittenGlobals>().contains(
          op.getGlobal().getLeafReference(), checker.getRoot()))
    return success();
  return checker.reject().repair("copied the result", copyResult)
         << "result would share the buffer of " << op.getGlobal()
         << ", which is written";
}

void harden::populateMLProgramRules(RuleRegistry &rules) {
  rules.add(loadRule).before(oneShotBufferize).on<GlobalLoadOp>(checkLoad);
}
