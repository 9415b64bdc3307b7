//===- TosaLegality.h - Rules of the TOSA passes ----------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TOSA_TOSALEGALITY_H
#define MLIR_HARDEN_LIB_LEGALITY_TOSA_TOSALEGALITY_H

namespace mlir::harden {
class RuleRegistry;

void populateTosaConstantBudgets(RuleRegistry &rules);
void populateTosaGrowthBudgets(RuleRegistry &rules);
void populateTosaArithConstantRules(RuleRegistry &rules);
void populateTosaDecompositionRules(RuleRegistry &rules);
void populateTosaExportRules(RuleRegistry &rules);
void populateTosaInferShapesRules(RuleRegistry &rules);
void populateTosaNarrowingRules(RuleRegistry &rules);
void populateTosaReduceTransposesRules(RuleRegistry &rules);
void populateTosaSignlessRules(RuleRegistry &rules);
void populateTosaToLinalgRules(RuleRegistry &rules);
void populateTosaValidateRules(RuleRegistry &rules);
void populateTosaToArithRules(RuleRegistry &rules);
void populateTosaToLinalgNamedRules(RuleRegistry &rules);
void populateTosaToMLProgramRules(RuleRegistry &rules);
void populateTosaToSCFRules(RuleRegistry &rules);
void populateTosaToTensorRules(RuleRegistry &rules);
void populateTosaAttachTargetRules(RuleRegistry &rules);
void populateTosaParameterRules(RuleRegistry &rules);

void populateTosaArithmeticVetoes(RuleRegistry &rules);
void populateTosaChainVetoes(RuleRegistry &rules);
void populateTosaClampVetoes(RuleRegistry &rules);
void populateTosaComparisonVetoes(RuleRegistry &rules);
void populateTosaConstantVetoes(RuleRegistry &rules);
void populateTosaLayerwiseVetoes(RuleRegistry &rules);
void populateTosaWindowVetoes(RuleRegistry &rules);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TOSA_TOSALEGALITY_H
