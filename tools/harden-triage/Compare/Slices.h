//===- Slices.h - A function and what it needs ------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_SLICES_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_SLICES_H

#include "Run/Job.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlir::harden::triage {

/// Loads the dialects that comparing looks into. Other ops stay unregistered.
void loadDialectsToCompare(MLIRContext &context);

/// Tells a function from those of the same name in other nested modules.
struct FunctionId {
  bool operator==(const FunctionId &other) const {
    return name == other.name && occurrence == other.occurrence;
  }

  std::string name;
  unsigned occurrence = 0;
};

/// Returns the functions with a body in `module` and in its nested modules.
SmallVector<std::pair<FunctionId, FunctionOpInterface>>
getFunctions(ModuleOp module);

/// Returns the function `id` of `module`, or null.
FunctionOpInterface findFunction(ModuleOp module, const FunctionId &id);

/// Returns `function` and the symbols that it refers to, directly or not.
SetVector<Operation *> getNeeded(Operation *function);

/// Returns a module with a copy of what `function` needs, so that what else
/// cannot be lowered does not keep it from running.
OwningOpRef<ModuleOp> slice(FunctionOpInterface function);

FunctionType getType(FunctionOpInterface function);
Hints getHints(ModuleOp slice);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_SLICES_H
