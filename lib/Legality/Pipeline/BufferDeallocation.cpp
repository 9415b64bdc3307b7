//===- BufferDeallocation.cpp - The deallocation of buffers ---------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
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

constexpr Rule scalarCloneRule =
    Rule::precondition("lower-buffer-scalar-clone")
        .summary("A clone to an unranked buffer has no source of rank 0.")
        .source("`convert-bufferization-to-memref` loops over the sizes of the "
                "source with `memref.dim`, which does not take rank 0.")
        .remedy("cast the source to an unranked buffer")
        .repair("The source is cloned with its rank, and the clone is cast.");

static void cloneRanked(bufferization::CloneOp op, RewriterBase &rewriter) {
  Value clone = bufferization::CloneOp::create(
      rewriter, op.getLoc(), op.getInput().getType(), op.getInput());
  rewriter.replaceOpWithNewOp<memref::CastOp>(op, op.getType(), clone);
}

static LogicalResult checkClone(bufferization::CloneOp op, Checker &checker) {
  auto source = dyn_cast<MemRefType>(op.getInput().getType());
  if (!source || source.getRank() != 0 || isa<MemRefType>(op.getType()))
    return success();
  return checker.reject().repair("cloned it with its rank", cloneRanked)
         << "has a source of rank 0, but an unranked result";
}

void harden::populateBufferDeallocationRules(RuleRegistry &rules) {
  rules.add(scalarCloneRule)
      .before({"convert-bufferization-to-memref"})
      .on<bufferization::CloneOp>(checkClone);
  rules.add(liveResultRule)
      .before({"ownership-based-buffer-deallocation"})
      .onOps({"affine.for", "affine.if", "scf.execute_region", "scf.for",
              "scf.if", "scf.index_switch", "scf.while"},
             checkResults);
}
