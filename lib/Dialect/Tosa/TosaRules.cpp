//===- TosaRules.cpp - The TOSA rule pack ---------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dialect/Tosa/TosaRules.h"
#include "mlir-harden/Core/RuleRegistry.h"
#include "mlir-harden/RulePacks.h"

using namespace mlir;
using namespace mlir::harden;

static void populateTosaRules(RuleRegistry &rules) {
  rules.allowSkippingUnchangedIR();
  populateTosaStructure(rules);
  // An op reports its first error only, so the rules that many ops share, on
  // types, lengths and ranges, come before the formulas that build on them.
  populateTosaGraphRules(rules);
  populateTosaElementTypeRules(rules);
  populateTosaZeroPointRules(rules);
  populateTosaShapeOperandRules(rules);
  populateTosaAxisRules(rules);
  populateTosaSharedDimensionRules(rules);
  populateTosaConvolutionRules(rules);
  populateTosaFftRules(rules);
  populateTosaElementwiseRules(rules);
  populateTosaDataLayoutRules(rules);
  populateTosaInferredTypeRules(rules);
  populateTosaReshapeRules(rules);
  populateTosaResizeRules(rules);
  populateTosaTypeConversionRules(rules);
  populateTosaShapeOpRules(rules);
  populateTosaControlFlowRules(rules);
  populateTosaDataNodeRules(rules);
  populateTosaConstantOperandRules(rules);
  populateTosaCustomSyntaxRules(rules);
}

void harden::registerTosaRules(DialectRegistry &registry) {
  registerRules(registry, populateTosaRules);
}
