//===- SCFToControlFlow.cpp - convert-scf-to-cf ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule singleBlockRule =
    Rule::precondition("lower-scf-single-block")
        .summary("Control flow that becomes branches lies in a region that may "
                 "have several blocks.")
        .source("`convert-scf-to-cf` also converts the body of a Linalg, "
                "Tensor or Affine op, which must stay one block.")
        .remedy("lower the op around it first, with 'one-shot-bufferize', "
                "'convert-linalg-to-loops' or 'lower-affine'");

static LogicalResult checkParent(Operation *op, Checker &checker) {
  Operation *parent = op->getParentOp();
  if (op == checker.getRoot() ||
      isa_and_present<scf::SCFDialect>(parent->getDialect()) ||
      !parent->hasTrait<OpTrait::SingleBlock>())
    return success();
  return checker.reject() << "would split the one block of the '"
                          << parent->getName() << "' around it";
}

void harden::populateSCFToControlFlowRules(RuleRegistry &rules) {
  using namespace scf;
  rules.add(singleBlockRule)
      .before({"convert-scf-to-cf"})
      .onOps(opNames<ExecuteRegionOp, ForallOp, ForOp, IfOp, IndexSwitchOp,
                     ParallelOp, WhileOp>(),
             checkParent);
}
