//===- Functions.h - Edits to functions -------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The IR may be invalid, so these use no accessors of the ops in a function.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_FUNCTIONS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_FUNCTIONS_H

#include "mlir/IR/Operation.h"

namespace mlir::harden::triage {

/// Returns the ops within `root`, each before those that it holds.
SmallVector<Operation *> getOps(Operation *root);

/// Returns the entry block of the function around `op`, or null.
Block *getFunctionEntry(Operation *op);

/// Erases `op`. What used its results gets arguments of the function instead,
/// except that they are no longer returned.
LogicalResult eraseFromFunction(Operation *op);

/// Erases the arguments that the functions within `root` do not use.
void eraseUnusedArguments(Operation *root);

/// Makes the type of each function agree with its body.
void updateSignatures(Operation *root);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_FUNCTIONS_H
