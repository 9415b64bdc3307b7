//===- Rules.h - The rules and their examples -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_RULES_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_RULES_H

#include "Audit/Probe.h"
#include "Examples/EmbeddedFiles.h"

#include <optional>
#include <string>
#include <vector>

namespace mlir::harden::triage {

/// One chunk of a rule's test.
struct RuleExample {
  /// The file and the line.
  std::string origin;
  StringRef text;
  /// The flags under which the rule sees it.
  Flags flags;
  /// The flags that run the same passes in stock, if stock has them.
  std::optional<Flags> stockFlags;
  /// Only its name and the example's own oracles, unless it has been recorded.
  Probe probe = {};
};

/// What `--harden-list-rules=json` says of a rule, and its examples.
struct RuleInfo {
  /// Returns whether the rule is part of verification, and needs no pass.
  bool verifies() const {
    return kind == "guard" || kind == "invariant" || kind == "strict";
  }
  /// Returns whether the rule is there for a fault that stock may lose.
  bool isWorkaround() const { return !verifies() && kind != "postcondition"; }
  /// Returns whether the rule sets a bound that stock does not have.
  bool isBound() const { return kind == "budget" || kind == "option"; }

  std::string id, kind, summary, source;
  bool isLocal = false;
  /// The rule stops no pass, and only gives the reason for stock's own error.
  bool onlyExplains = false;
  /// The ops that it checks in verification, as names or globs.
  std::vector<std::string> ops;

  /// Examples that break the rule, and near misses that get no diagnostic.
  std::vector<RuleExample> rejected, accepted;
};

/// A downstream's own tests and probes, which add to the built-in ones.
struct OwnExamples {
  ArrayRef<EmbeddedFile> tests = {};
  ArrayRef<Probe> probes = {};
};

/// Returns the rules of `tool` whose ids match one of `globs`, or all of them
/// if there is none. The examples of a rule are the chunks of the
/// tests that are named `<id>.mlir` or `<id>.<variant>.mlir`.
llvm::Expected<std::vector<RuleInfo>> loadRules(const OptTool &tool,
                                                ArrayRef<std::string> globs,
                                                OwnExamples own = {});

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_AUDIT_RULES_H
