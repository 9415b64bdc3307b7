//===- FusedOutputs.cpp - Fusing an op that reads its output --------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace mlir::harden;
using linalg::GenericOp;

constexpr Rule rereadRule =
    Rule::veto("fold-linalg-reread-output")
        .summary("A producer that reads its output is fused only into a "
                 "consumer that reads each of its elements once.")
        .source("The fused op keeps the producer's output as its own. Where "
                "the consumer broadcasts an element, the producer's body runs "
                "on it again, and reads what it wrote the last time.")
        .remedy("pass the value that the producer reads in 'ins'")
        .nonLocal();

/// Returns whether `value` is the only used result of an elementwise op that
/// reads an output.
static bool comesFromUpdate(Value value) {
  auto producer = value.getDefiningOp<GenericOp>();
  return producer && producer->hasOneUse() && producer.isAllParallelLoops() &&
         llvm::any_of(producer.getDpsInitsMutable(), [&](OpOperand &init) {
           return producer.payloadUsesValueFromOperand(&init);
         });
}

static LogicalResult checkReads(GenericOp op, VetoChecker &checker) {
  for (OpOperand *input : op.getDpsInputOperands()) {
    if (!comesFromUpdate(input->get()))
      continue;
    AffineMap map = op.getMatchingIndexingMap(input);
    for (auto [loop, size] : llvm::enumerate(op.getStaticLoopRanges()))
      if (size != 1 &&
          !map.getResultPosition(getAffineDimExpr(loop, op.getContext())))
        return checker.reject()
               << "would update the output of the producer of operand "
               << input->getOperandNumber() << " in each iteration of loop "
               << loop;
  }
  return success();
}

void harden::populateFusedOutputRules(RuleRegistry &rules) {
  rules.add(rereadRule)
      .beforePattern<GenericOp>("FuseElementwiseOps", checkReads);
}
