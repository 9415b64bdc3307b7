//===- Verdict.h - Whether stock needs a rule -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_VERDICT_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_VERDICT_H

#include "Audit/Audit.h"

#include <set>

namespace mlir::harden::triage {

struct Verdict {
  /// "yes", "no", "as-note" or "unknown".
  StringRef needed;
  /// One line.
  std::string reason;
  /// The sites of a workaround at which every example shows that stock is
  /// fixed.
  std::set<StringRef> fixedSites = {};
};

/// Sums up the observations of `rule`.
Verdict getVerdict(const RuleInfo &rule, ArrayRef<Observation> observations);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_VERDICT_H
