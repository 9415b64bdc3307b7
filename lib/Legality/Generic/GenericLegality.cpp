//===- GenericLegality.cpp - Rules of every pass --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality/Generic/GenericLegality.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/RulePacks.h"

using namespace mlir;
using namespace mlir::harden;

static void populateGenericLegality(RuleRegistry &rules) {
  rules.allowSkippingUnchangedIR();
  rules.allowUnregisteredPasses();
  populateFoldResultRules(rules);
  populateLoopOptionRules(rules);
  populateOptionContracts(rules);
  populatePostconditions(rules);
  populateConstantBudgets(rules);
  populateInliningBudget(rules);
  populateUnrollingBudget(rules);
}

void harden::registerGenericLegality(DialectRegistry &registry) {
  registerRules(registry, populateGenericLegality);
}
