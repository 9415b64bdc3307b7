//===- TensorLegality.cpp - Rules of the Tensor passes --------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tensor/TensorLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/RulePacks.h"

using namespace mlir;
using namespace mlir::harden;

static void populateTensorLegality(RuleRegistry &rules) {
  rules.allowSkippingUnchangedIR();
  rules.allowUnregisteredPasses();
  populateTensorCopyRules(rules);
  populateUnbufferizableRules(rules);
  populateBufferizationRules(rules);
  populateBufferViewRules(rules);
  populateResultShapeRules(rules);
  populateTensorToSPIRVRules(rules);

  populateTensorCycleVetoes(rules);
  populateTensorCastVetoes(rules);
  populateTensorConstantVetoes(rules);
  populateTensorPadVetoes(rules);
  populateTensorReshapeVetoes(rules);
  populateTensorSharedOutputVetoes(rules);
  populateTensorSliceVetoes(rules);
  populateTensorBudgets(rules);
}

void harden::registerTensorLegality(DialectRegistry &registry) {
  registerTensorRules(registry);
  registerRules(registry, populateTensorLegality);
}
