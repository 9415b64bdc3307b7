//===- Examples.h - Loading the IR to mutate --------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_EXAMPLES_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_EXAMPLES_H

#include "Common/Chunks.h"
#include "Common/OptTool.h"
#include "Sweep/Mutant.h"

#include <vector>

namespace mlir::harden::triage {

/// Loads the dialects that mutations build attributes and types of. The ops of
/// any other dialect are mutated as unregistered ones.
void prepareContext(MLIRContext &context);

/// Returns the `chunks` that `tool` accepts. The tool translates them to the
/// generic form, so they may be in its own dialects.
std::vector<Example> loadExamples(MLIRContext &context, const OptTool &tool,
                                  const Chunks &chunks);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_EXAMPLES_H
