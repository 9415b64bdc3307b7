//===- ShardLegality.cpp - Rules of the Shard passes ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Shard/ShardLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/RulePacks.h"

using namespace mlir;
using namespace mlir::harden;

static void populateShardLegality(RuleRegistry &rules) {
  rules.allowSkippingUnchangedIR();
  rules.allowUnregisteredPasses();
  populateShardBudgets(rules);
  // An op gets its first error only, so the form of the annotations comes
  // before what they say.
  populateShardingDefinitionRules(rules);
  populatePropagationFormRules(rules);
  populatePropagationRules(rules);
  populatePartitionFunctionRules(rules);
  populatePartitionAnnotationRules(rules);
  populatePartitionShardingRules(rules);
  populatePartitionShapeRules(rules);
  populatePartitionCreatorRules(rules);
  populatePartitionReshardingRules(rules);
  populatePartitionLoopRules(rules);
  populatePartitionLinalgRules(rules);
  populatePartitionReductionRules(rules);
  populatePartitionCopyRules(rules);
  // This only explains, and so must not hide a rule that stops the pass. A
  // matmul keeps its finding through the pass, which would hide this one.
  populatePartitionFormRules(rules);
  populatePartitionMatMulRules(rules);
  populateShardToMPIRules(rules);
  populateMPIToLLVMRules(rules);
  populateShardVetoes(rules);
  populateShardEffectVetoes(rules);
}

void harden::registerShardLegality(DialectRegistry &registry) {
  registerShardRules(registry);
  registerMatMulSharding(registry);
  registerRules(registry, populateShardLegality);
}
