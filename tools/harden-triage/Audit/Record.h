//===- Record.h - Derive probes from the examples ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_RECORD_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_RECORD_H

#include "Audit/Rules.h"

namespace mlir::harden::triage {

/// Returns a probe for each example of those `rules` that concern a pass. Stock
/// must still have their faults. An example that one of `known` has been
/// derived from keeps the results that are recorded there.
llvm::Expected<std::vector<Probe>> recordProbes(const ToolPair &tools,
                                                ArrayRef<RuleInfo> rules,
                                                ArrayRef<Probe> known);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_RECORD_H
