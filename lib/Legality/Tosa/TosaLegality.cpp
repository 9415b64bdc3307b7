//===- TosaLegality.cpp - Rules of the TOSA passes ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Tosa/TosaLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/RulePacks.h"

using namespace mlir;
using namespace mlir::harden;

static void populateTosaLegality(RuleRegistry &rules) {
  rules.allowSkippingUnchangedIR();
  rules.allowUnregisteredPasses();
  populateTosaArithConstantRules(rules);
  populateTosaDecompositionRules(rules);
  populateTosaExportRules(rules);
  populateTosaInferShapesRules(rules);
  populateTosaNarrowingRules(rules);
  populateTosaReduceTransposesRules(rules);
  populateTosaSignlessRules(rules);
  populateTosaToLinalgRules(rules);
  populateTosaValidateRules(rules);

  populateTosaConstantVetoes(rules);
  populateTosaAttachTargetRules(rules);
  populateTosaParameterRules(rules);
  populateTosaArithmeticVetoes(rules);
  populateTosaComparisonVetoes(rules);
  populateTosaChainVetoes(rules);
  populateTosaClampVetoes(rules);
  populateTosaWindowVetoes(rules);
  populateTosaLayerwiseVetoes(rules);
  populateTosaToArithRules(rules);
  populateTosaToLinalgNamedRules(rules);
  populateTosaToMLProgramRules(rules);
  populateTosaToSCFRules(rules);
  populateTosaToTensorRules(rules);
  populateTosaConstantBudgets(rules);
  populateTosaGrowthBudgets(rules);
}

void harden::registerTosaLegality(DialectRegistry &registry) {
  registerTosaRules(registry);
  registerRules(registry, populateTosaLegality);
}
