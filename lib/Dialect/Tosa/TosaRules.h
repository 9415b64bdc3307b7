//===- TosaRules.h - The parts of the TOSA rule pack ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_DIALECT_TOSA_TOSARULES_H
#define MLIR_HARDEN_LIB_DIALECT_TOSA_TOSARULES_H

namespace mlir::harden {
class RuleRegistry;

void populateTosaAxisRules(RuleRegistry &rules);
void populateTosaConstantOperandRules(RuleRegistry &rules);
void populateTosaControlFlowRules(RuleRegistry &rules);
void populateTosaConvolutionRules(RuleRegistry &rules);
void populateTosaCustomSyntaxRules(RuleRegistry &rules);
void populateTosaDataLayoutRules(RuleRegistry &rules);
void populateTosaDataNodeRules(RuleRegistry &rules);
void populateTosaElementTypeRules(RuleRegistry &rules);
void populateTosaElementwiseRules(RuleRegistry &rules);
void populateTosaFftRules(RuleRegistry &rules);
void populateTosaGraphRules(RuleRegistry &rules);
void populateTosaInferredTypeRules(RuleRegistry &rules);
void populateTosaReshapeRules(RuleRegistry &rules);
void populateTosaResizeRules(RuleRegistry &rules);
void populateTosaShapeOpRules(RuleRegistry &rules);
void populateTosaShapeOperandRules(RuleRegistry &rules);
void populateTosaSharedDimensionRules(RuleRegistry &rules);
void populateTosaTypeConversionRules(RuleRegistry &rules);
void populateTosaZeroPointRules(RuleRegistry &rules);
void populateTosaStructure(RuleRegistry &rules);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_DIALECT_TOSA_TOSARULES_H
