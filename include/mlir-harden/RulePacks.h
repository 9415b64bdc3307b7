//===- RulePacks.h - Register one rule pack ---------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each function is in a library of its own, named in its comment, which needs
// no other pack. `registerExtensions` calls them all.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_RULEPACKS_H
#define MLIR_HARDEN_RULEPACKS_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::harden {

/// The guards, invariants and strict rules of a dialect's ops: MLIRHardenShard,
/// MLIRHardenTensor and MLIRHardenTosa.
void registerShardRules(DialectRegistry &registry);
void registerTensorRules(DialectRegistry &registry);
void registerTosaRules(DialectRegistry &registry);

/// The preconditions, vetoes and budgets of the passes that rewrite a dialect:
/// MLIRHardenShardLegality, MLIRHardenTensorLegality and
/// MLIRHardenTosaLegality. Each registers the dialect's rules too.
void registerShardLegality(DialectRegistry &registry);
void registerTensorLegality(DialectRegistry &registry);
void registerTosaLegality(DialectRegistry &registry);

/// The rules of the other dialects that a program of tensors passes through on
/// its way to LLVM, such as SCF, Linalg and MemRef: MLIRHardenPipelineLegality.
void registerPipelineLegality(DialectRegistry &registry);

/// The rules that hold whatever the dialect, such as postconditions:
/// MLIRHardenGenericLegality.
void registerGenericLegality(DialectRegistry &registry);

} // namespace mlir::harden

#endif // MLIR_HARDEN_RULEPACKS_H
