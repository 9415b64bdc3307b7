//===- Packs.h - Many modules for one context -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PACKS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PACKS_H

#include "Common/OptTool.h"
#include "Common/Pipelines.h"
#include "Common/Source.h"

#include <vector>

namespace mlir::harden::triage {

/// A module that may share a context with others.
struct Packable {
  const Source *source;
  /// Only modules with the same key are packed together.
  StringRef key = "";
};

/// Says whether outputs are valid. It gets those of whole packs too.
using OutputCheck =
    function_ref<std::vector<Outcome>(ArrayRef<std::string> outputs)>;

/// How one module fared.
struct PackedOutcome : Outcome {
  /// The run succeeded, but its output is not valid. The log is the check's.
  bool hasInvalidOutput = false;
};

/// Runs `pipeline` on each of `modules`, with the same results as one process
/// for each would give. It keeps no output. `checkOutputs` may be null.
std::vector<PackedOutcome> runPacked(const OptTool &tool,
                                     const Pipeline &pipeline,
                                     ArrayRef<Packable> modules,
                                     OutputCheck checkOutputs);

/// Likewise, but keeps each output, in the generic form.
std::vector<PackedOutcome> transformPacked(const OptTool &tool,
                                           const Pipeline &pipeline,
                                           ArrayRef<Packable> modules);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMMON_PACKS_H
