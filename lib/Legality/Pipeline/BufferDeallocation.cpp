//===- BufferDeallocation.cpp - The deallocation of buffers ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule liveResultRule =
    Rule::precondition("lower-dealloc-live-result")
        .summary("A result of structured control flow is used only in its own "
                 "block when buffers are deallocated.")
        .source(
            "The pass rebuilds such an op with more results, and then reads "
            "the old ones from the liveness that it has worked out beforehand.")
        .remedy("deallocate before any control flow becomes branches")
        .repair(
            "The result leaves its block through a cast that changes nothing.")
        .nonLocal();

static bool leavesBlock(OpOperand &use) {
  return !use.get().getParentBlock()->findAncestorOpInBlock(*use.getOwner());
}

static void castResults(Operation *op, RewriterBase &rewriter) {
  rewriter.setInsertionPointAfter(op);
  for (Value result : op->getResults()) {
    if (llvm::none_of(result.getUses(), leavesBlock))
      continue;
    Type type = result.getType();
    Operation *castOp =
        isa<BaseMemRefType>(type)
            ? memref::CastOp::create(rewriter, op->getLoc(), type, result)
                  .getOperation()
            : UnrealizedConversionCastOp::create(rewriter, op->getLoc(), type,
                                                 result)
                  .getOperation();
    rewriter.replaceUsesWithIf(result, castOp->getResult(0), leavesBlock);
  }
}

static LogicalResult checkResults(Operation *op, Checker &checker) {
  if (op->getParentRegion()->hasOneBlock() ||
      llvm::none_of(op->getUses(), leavesBlock))
    return success();
  return checker.reject().repair("passed it through a cast", castResults)
         << "has a result that another block uses";
}

void harden::populateBufferDeallocationRules(RuleRegistry &rules) {
  rules.add(liveResultRule)
      .before({"ownership-based-buffer-deallocation"})
      .onOps({"affine.for", "affine.if", "scf.execute_region", "scf.for",
              "scf.if", "scf.index_switch", "scf.while"},
             checkResults);
}
