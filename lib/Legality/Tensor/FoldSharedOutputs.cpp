//===- FoldSharedOutputs.cpp - Constants in parallel loops ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tensor/TensorLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/Core/VetoChecker.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule sharedOutputRule =
    Rule::veto("fold-tensor-shared-output")
        .summary("A constant does not replace the shared output into which a "
                 "`parallel_insert_slice` writes.")
        .source("`sccp` takes the output of an `scf.forall` for its initial "
                "value throughout, as no terminator yields another. It takes "
                "the result for any constant that it is joined with.")
        .remedy("start the output as a tensor.empty, and fill it")
        .nonLocal();

static bool isParallelDestination(OpOperand &use) {
  auto insert = dyn_cast<tensor::ParallelInsertSliceOp>(use.getOwner());
  return insert && &use == &insert.getDestMutable();
}

static LogicalResult checkSharedOutputs(Operation *op, VetoChecker &checker) {
  if (checker.getPassName() != "sccp")
    return success();
  auto loop = cast<LoopLikeOpInterface>(op);
  for (auto [index, output] : llvm::enumerate(loop.getRegionIterArgs()))
    if (llvm::any_of(output.getUses(), isParallelDestination))
      return checker.reject() << "would have shared output #" << index
                              << " replaced by the constant that it starts as";
  if (!op->use_empty())
    return checker.reject() << "would have a result taken for any constant "
                               "that it is joined with";
  return success();
}

void harden::populateTensorSharedOutputVetoes(RuleRegistry &rules) {
  // The op is told by name, so that this pack links without SCF.
  rules.add(sharedOutputRule)
      .beforeRegionEntryOf({"scf.forall"}, checkSharedOutputs);
}
