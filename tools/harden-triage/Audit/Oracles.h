//===- Oracles.h - Whether a valid result is right --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_ORACLES_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_ORACLES_H

#include "Audit/Audit.h"

namespace mlir::harden::triage {

/// Returns the flags that print IR as the oracles read it.
Flags getGenericFlags();

/// Judges the results of one stock tool. No rule is run for that.
class Oracles {
public:
  explicit Oracles(const Stock &stock);

  /// Returns whether there is any result that would count as right.
  bool canPass(const RuleInfo &rule, const Probe &probe) const;

  /// A behavior, and the reason for it on one line.
  using Judgment = std::pair<Behavior, std::string>;
  /// Judges `seen.result`, which is known to verify.
  Judgment judge(const Observation &seen) const;

private:
  /// Undefined behavior that has crashed once can also give the right result.
  bool mayBeLuck(const Probe &probe) const {
    return probe.fault == Fault::Fatal && !hasAssertions;
  }
  /// Returns why a result is not right just because it verifies, or nothing.
  StringRef whyValidIsNotEnough(const RuleInfo &rule, const Probe &probe) const;
  /// Runs the first function of `result` on the arguments of `probe`.
  Judgment run(StringRef result, const Probe &probe) const;

  const Stock &stock;
  bool hasAssertions;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_ORACLES_H
