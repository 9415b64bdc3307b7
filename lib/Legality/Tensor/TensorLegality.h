//===- TensorLegality.h - Rules of the Tensor passes ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_LEGALITY_TENSOR_TENSORLEGALITY_H
#define MLIR_HARDEN_LIB_LEGALITY_TENSOR_TENSORLEGALITY_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace mlir {
class Operation;
class OpResult;
class Value;
} // namespace mlir

namespace mlir::harden {
class Checker;
class RuleRegistry;

void populateTensorBudgets(RuleRegistry &rules);
inline constexpr StringRef bufferizePass = "one-shot-bufferize";

/// Returns whether the options of the pass that is about to run keep it from
/// bufferizing `op`.
bool isExemptFromBufferization(Operation *op, Checker &checker);

/// Returns the tensor that the op of `result` casts or writes into, and whose
/// buffer `result` may therefore take over. It is null for any other op.
Value getBufferDonor(OpResult result);

void populateBufferizationRules(RuleRegistry &rules);
void populateBufferViewRules(RuleRegistry &rules);
void populateResultShapeRules(RuleRegistry &rules);
void populateTensorCopyRules(RuleRegistry &rules);
void populateTensorToSPIRVRules(RuleRegistry &rules);
void populateUnbufferizableRules(RuleRegistry &rules);

void populateTensorCastVetoes(RuleRegistry &rules);
void populateTensorConstantVetoes(RuleRegistry &rules);
void populateTensorCycleVetoes(RuleRegistry &rules);
void populateTensorPadVetoes(RuleRegistry &rules);
void populateTensorReshapeVetoes(RuleRegistry &rules);
void populateTensorSharedOutputVetoes(RuleRegistry &rules);
void populateTensorSliceVetoes(RuleRegistry &rules);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_LEGALITY_TENSOR_TENSORLEGALITY_H
