//===- ToLLVM.cpp - The last steps to the LLVM dialect --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/LinalgOpNames.h"
#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule contractionRule =
    Rule::precondition("lower-linalg-contraction")
        .summary(
            "No contraction of Linalg is left when Arith is converted to LLVM.")
        .source("The conversion rewrites the body of the op, in which the "
                "verifier then looks for Arith ops.")
        .remedy("run 'one-shot-bufferize' and 'convert-linalg-to-loops' first");

static LogicalResult checkContraction(Operation *op, Checker &checker) {
  StringRef filter = checker.getPassOption("filter-dialects").trim("{}");
  if (!isa<linalg::ContractionOpInterface>(op) ||
      !(filter.empty() || filter.contains("arith")))
    return success();
  return checker.reject() << "has not been lowered to loops";
}

constexpr Rule maskedTransferRule =
    Rule::veto("fold-vector-masked-transfer")
        .summary(
            "A transfer inside a `vector.mask` is not unrolled into loops.")
        .source("`convert-vector-to-scf` builds the loops inside the mask, "
                "which holds one op only.")
        .remedy("run 'lower-vector-mask' first");

static LogicalResult checkTransfer(Operation *op, VetoChecker &checker) {
  if (op->getParentOp()->getName().getStringRef() != "vector.mask")
    return success();
  return checker.reject() << "would put several ops inside its 'vector.mask'";
}

void harden::populateToLLVMRules(RuleRegistry &rules) {
  rules.add(contractionRule)
      .before({"convert-to-llvm"})
      .onOps(structuredOpNames, checkContraction);

  constexpr StringRef read = "vector.transfer_read",
                      write = "vector.transfer_write";
  rules.add(maskedTransferRule)
      .beforePatternOn("PrepareTransferReadConversion", read, checkTransfer)
      .beforePatternOn("PrepareTransferWriteConversion", write, checkTransfer)
      .beforePatternOn("TransferOp1dConversion", {read, write}, checkTransfer)
      .beforePatternOn("UnrollTransferReadConversion", read, checkTransfer)
      .beforePatternOn("UnrollTransferWriteConversion", write, checkTransfer);
}
