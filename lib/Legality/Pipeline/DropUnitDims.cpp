//===- DropUnitDims.cpp - linalg-fold-unit-extent-dims --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::harden;

constexpr Rule padValueRule =
    Rule::veto("fold-linalg-local-pad-value")
        .summary("A pad is rebuilt without its unit dimensions only if its "
                 "value is defined outside it.")
        .source("The new pad uses the constant in the body of the old one, "
                "which is then erased.")
        .remedy("define the constant ahead of the pad, as 'canonicalize' does")
        .nonLocal();

static LogicalResult checkPadValue(tensor::PadOp op, VetoChecker &checker) {
  Value value = op.getConstantPaddingValue();
  if (!value || value.getParentRegion() != &op.getRegion() ||
      !llvm::is_contained(op.getSourceType().getShape(), 1))
    return success();
  return checker.reject() << "would erase the constant that it pads with";
}

void harden::populateDropUnitDimsRules(RuleRegistry &rules) {
  rules.add(padValueRule)
      .beforePattern<tensor::PadOp>("DropPadUnitDims", checkPadValue);
}
