//===- BufferizationOps.cpp - The canonicalization of to_buffer -----------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/CastFolding.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule writtenBufferRule =
    Rule::veto("fold-buffer-written")
        .summary("A load from the buffer of a tensor becomes a "
                 "`tensor.extract` only if nothing writes to the buffer.")
        .source("The pattern ignores `read_only`, and so reads the element as "
                "it was before any write.")
        .remedy("mark the 'bufferization.to_buffer' as read_only if it is")
        .nonLocal();

static bool mayWrite(Operation *user) {
  // A view may be written to in turn.
  return llvm::any_of(user->getResultTypes(), llvm::IsaPred<BaseMemRefType>) ||
         user->hasTrait<OpTrait::IsTerminator>() ||
         mightHaveEffect<MemoryEffects::Write>(user);
}

static LogicalResult checkLoad(memref::LoadOp op, VetoChecker &checker) {
  auto buffer = op.getMemref().getDefiningOp<bufferization::ToBufferOp>();
  if (!buffer || buffer.getReadOnly() ||
      llvm::none_of(buffer->getUsers(), mayWrite))
    return success();
  return checker.reject()
         << "would read the tensor, but its buffer may have been written to";
}

/// A clone has no verifier, but the copy that it becomes has.
static LogicalResult checkCloneOfCast(bufferization::CloneOp op,
                                      VetoChecker &checker) {
  auto castOp = op.getInput().getDefiningOp<memref::CastOp>();
  if (!castOp || succeeded(verifyCompatibleShape(castOp.getSource().getType(),
                                                 op.getType())))
    return success();
  return checker.reject() << "would clone " << castOp.getSource().getType()
                          << " to " << op.getType();
}

void harden::populateBufferizationOpsRules(RuleRegistry &rules) {
  rules.add(castConflictRule)
      .beforeFold<bufferization::CloneOp>(checkCloneOfCast);
  rules.add(writtenBufferRule)
      .beforePattern<memref::LoadOp>("LoadOfToBuffer", checkLoad);
}
