//===- Probes.h - What the probes say of the linked MLIR --------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CORE_PROBES_H
#define MLIR_HARDEN_LIB_CORE_PROBES_H

#include "mlir-harden/Core/Rule.h"
#include "llvm/ADT/SmallVector.h"

namespace mlir::harden {
class RuleSet;

/// What the probes say of one workaround. docs/probes.md has the terms.
struct ProbeVerdict {
  /// Whether stock needs it: "yes", "no", "as-note" or "unknown".
  StringRef needed;
  StringRef reason;
  /// The sites at which stock is fixed: `<op>` or `<op> in <pass or pattern>`.
  SmallVector<StringRef, 0> fixedSites = {};
};

/// Returns null unless `rule` is a workaround.
const ProbeVerdict *getProbeVerdict(const Rule &rule);

/// Returns whether `rule` is off for the ops called `op`, because stock is
/// fixed there and the settings do not turn the rule on. `rewrite` is the pass
/// of a precondition or the pattern of a veto, and is empty for a fold.
bool isOffByProbe(const RuleSet &rules, const Rule &rule, StringRef op,
                  StringRef rewrite);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_CORE_PROBES_H
