//===- ShardLegality.h - Rules for the Shard passes -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_SHARD_SHARDLEGALITY_H
#define MLIR_HARDEN_LIB_LEGALITY_SHARD_SHARDLEGALITY_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::harden {
class RuleRegistry;

void populateShardBudgets(RuleRegistry &rules);
constexpr StringRef propagationPass = "sharding-propagation";
constexpr StringRef partitionPass = "shard-partition";
constexpr StringRef mpiPass = "convert-shard-to-mpi";

void populateMPIToLLVMRules(RuleRegistry &rules);
void populatePartitionAnnotationRules(RuleRegistry &rules);
void populatePartitionCopyRules(RuleRegistry &rules);
void populatePartitionCreatorRules(RuleRegistry &rules);
void populatePartitionFormRules(RuleRegistry &rules);
void populatePartitionFunctionRules(RuleRegistry &rules);
void populatePartitionLinalgRules(RuleRegistry &rules);
void populatePartitionLoopRules(RuleRegistry &rules);
void populatePartitionMatMulRules(RuleRegistry &rules);
void populatePartitionReductionRules(RuleRegistry &rules);
void populatePartitionReshardingRules(RuleRegistry &rules);
void populatePartitionShapeRules(RuleRegistry &rules);
void populatePartitionShardingRules(RuleRegistry &rules);
void populatePropagationFormRules(RuleRegistry &rules);
void populatePropagationRules(RuleRegistry &rules);
void populateShardingDefinitionRules(RuleRegistry &rules);
void populateShardToMPIRules(RuleRegistry &rules);
void populateShardEffectVetoes(RuleRegistry &rules);
void populateShardVetoes(RuleRegistry &rules);

/// Gives `tosa.matmul` a `ShardingInterface` that can partition it.
void registerMatMulSharding(DialectRegistry &registry);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_SHARD_SHARDLEGALITY_H
