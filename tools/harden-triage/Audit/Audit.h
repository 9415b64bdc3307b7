//===- Audit.h - What stock does with the examples --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_AUDIT_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_AUDIT_H

#include "Audit/Rules.h"

namespace mlir::harden::triage {

/// What stock does with an example that breaks a rule, from worst to best.
enum class Behavior : uint8_t {
  Crashes,
  Hangs,
  ExhaustsMemory,
  /// Its result is invalid, or an oracle knows it to be wrong.
  Miscompiles,
  /// It fails with no error, or prints one and succeeds.
  Misreports,
  Accepts,
  /// It finishes with a result that no oracle can judge.
  Differs,
  /// It lacks the syntax, the pass or the flag.
  CannotRun,
  /// It finishes with a result that an oracle knows to be right.
  Agrees,
  Rejects,
};

StringRef stringifyBehavior(Behavior behavior);

struct Observation {
  /// Returns whether the example shows that stock needs the rule.
  bool showsNeed() const { return behavior <= Behavior::Accepts; }

  const RuleInfo *rule;
  const RuleExample *example;
  Behavior behavior = Behavior::CannotRun;
  /// One line: the error, or the place of the crash.
  std::string detail = "";
  Outcome stock = {};
  /// Stock's result in the generic form, if it is valid.
  std::string result = "";
};

/// The tools of the MLIR that is judged.
struct Stock {
  OptTool opt;
  /// The path of its `mlir-runner`, or nothing.
  std::string runner;
  /// The number of child processes at a time, or 0 for one for each core.
  unsigned jobs;
};

/// Runs the example of each of `all`, and fills in what stock does with it.
void observe(const Stock &stock, ArrayRef<Observation *> all);

/// Returns an observation for each rejected example of `rules`, in order. Only
/// the stock tool is run, and the `mlir-runner` next to it.
std::vector<Observation> audit(const ToolPair &tools, ArrayRef<RuleInfo> rules);

/// Returns the observations of `rule`.
ArrayRef<Observation> getObservations(ArrayRef<Observation> all,
                                      const RuleInfo &rule);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_AUDIT_H
