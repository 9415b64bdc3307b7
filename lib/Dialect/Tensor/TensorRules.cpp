//===- TensorRules.cpp - The Tensor rule pack -----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tensor/TensorRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/RulePacks.h"

using namespace mlir;
using namespace mlir::harden;

static void populateTensorRules(RuleRegistry &rules) {
  rules.allowSkippingUnchangedIR();
  populateTensorStructure(rules);
  populateTensorConcatRules(rules);
  populateTensorIndexingRules(rules);
  populateTensorPadRules(rules);
  populateTensorReassociationRules(rules);
  populateTensorShapeRules(rules);
  populateTensorSliceRules(rules);
}

void harden::registerTensorRules(DialectRegistry &registry) {
  registerRules(registry, populateTensorRules);
}
