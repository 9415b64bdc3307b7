//===- PipelineLegality.h - Rules of the other dialects ---------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A program of Shard, TOSA and Tensor ops meets the folds, patterns and passes
// of many other dialects on its way to LLVM. This pack works around theirs.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_PIPELINE_PIPELINELEGALITY_H
#define MLIR_HARDEN_LIB_LEGALITY_PIPELINE_PIPELINELEGALITY_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::harden {
class RuleRegistry;

void populateAffineConstantRules(RuleRegistry &rules);
void populateArithRules(RuleRegistry &rules);
void populateBufferDeallocationRules(RuleRegistry &rules);
void populateBufferizationModelRules(RuleRegistry &rules);
void populateBufferizationOpsRules(RuleRegistry &rules);
void populateDropUnitDimsRules(RuleRegistry &rules);
void populateElementwiseOpFusionRules(RuleRegistry &rules);
void populateFusedOutputRules(RuleRegistry &rules);
void populateEncodingRules(RuleRegistry &rules);
void populateExpandStridedMetadataRules(RuleRegistry &rules);
void populateForallRules(RuleRegistry &rules);
void populateIndexOperandRules(RuleRegistry &rules);
void populateIntRangeRules(RuleRegistry &rules);
void populateLinalgOpsRules(RuleRegistry &rules);
void populateMemoizedMapRules(RuleRegistry &rules);
void populateMemRefOpsRules(RuleRegistry &rules);
void populateMLProgramRules(RuleRegistry &rules);
void populateOneShotBufferizeRules(RuleRegistry &rules);
void populateRemoveDeadValuesRules(RuleRegistry &rules);
void populateSCFRules(RuleRegistry &rules);
void populateSCFToControlFlowRules(RuleRegistry &rules);
void populateShapeRules(RuleRegistry &rules);
void populateSubViewRules(RuleRegistry &rules);
void populateToLLVMRules(RuleRegistry &rules);
void populateVectorRules(RuleRegistry &rules);

/// Corrects how `func.call` and `ml_program.global_store` are bufferized.
void registerBufferizationModels(DialectRegistry &registry);
void registerIntRangeModels(DialectRegistry &registry);
void registerValueBoundsModels(DialectRegistry &registry);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_PIPELINE_PIPELINELEGALITY_H
