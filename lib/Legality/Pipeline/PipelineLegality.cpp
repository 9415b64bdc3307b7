//===- PipelineLegality.cpp - Rules of the other dialects -----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Pipeline/PipelineLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/RulePacks.h"

using namespace mlir;
using namespace mlir::harden;

static void populatePipelineLegality(RuleRegistry &rules) {
  rules.allowSkippingUnchangedIR();
  rules.allowUnregisteredPasses();
  populateAffineConstantRules(rules);
  populateArithRules(rules);
  populateBufferDeallocationRules(rules);
  populateBufferizationModelRules(rules);
  populateBufferizationOpsRules(rules);
  populateDropUnitDimsRules(rules);
  populateElementwiseOpFusionRules(rules);
  populateFusedOutputRules(rules);
  populateEncodingRules(rules);
  populateExpandStridedMetadataRules(rules);
  populateForallRules(rules);
  populateIndexOperandRules(rules);
  populateIntRangeRules(rules);
  populateLinalgOpsRules(rules);
  populateMemoizedMapRules(rules);
  populateMemRefOpsRules(rules);
  populateMLProgramRules(rules);
  populateOneShotBufferizeRules(rules);
  populateRemoveDeadValuesRules(rules);
  populateSCFRules(rules);
  populateSCFToControlFlowRules(rules);
  populateShapeRules(rules);
  populateSubViewRules(rules);
  populateToLLVMRules(rules);
  populateVectorRules(rules);
}

void harden::registerPipelineLegality(DialectRegistry &registry) {
  registerBufferizationModels(registry);
  registerIntRangeModels(registry);
  registerValueBoundsModels(registry);
  registerRules(registry, populatePipelineLegality);
}
