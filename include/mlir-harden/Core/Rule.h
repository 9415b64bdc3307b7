//===- Rule.h - The declaration of a rule -----------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_CORE_RULE_H
#define MLIR_HARDEN_CORE_RULE_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>

namespace mlir::harden {

/// Decides when a rule runs and what follows from a finding.
enum class RuleKind : uint8_t {
  /// Runs before stock verification, which would crash or read garbage. It
  /// cannot be turned off.
  Guard,
  /// Runs after stock verification. It holds under every correct rewrite.
  Invariant,
  /// Runs with the invariants. It is off by default and only warns.
  Strict,
  /// Runs before a pass that cannot take the IR.
  Precondition,
  /// Runs before a fold or a pattern, and has it skipped.
  Veto,
  /// Bounds the work that verification or a pass is about to do.
  Budget,
  /// Bounds an option of a pass.
  Option,
  /// Runs after every pass.
  Postcondition,
};

/// Returns the name of `kind` in lower case.
StringRef stringifyRuleKind(RuleKind kind);

/// One named constraint. Listings, explanations and the reference pages are
/// all derived from this declaration, which stands next to the check:
///
///   constexpr Rule rankRule =
///       Rule::invariant("toy-transpose-rank")
///           .summary("A transpose takes a matrix.")
///           .source("The documentation of `toy.transpose`.")
///           .remedy("reshape the operand to rank 2");
///
/// A rule is identified by its address, and must outlive every context.
class Rule {
  template <typename T>
  constexpr Rule with(T Rule::*field, T value) const {
    Rule copy = *this;
    copy.*field = value;
    return copy;
  }

public:
  static constexpr Rule guard(StringRef id) { return {RuleKind::Guard, id}; }
  static constexpr Rule invariant(StringRef id) {
    return {RuleKind::Invariant, id};
  }
  static constexpr Rule strict(StringRef id) {
    return Rule(RuleKind::Strict, id).optIn();
  }
  static constexpr Rule precondition(StringRef id) {
    return {RuleKind::Precondition, id};
  }
  static constexpr Rule veto(StringRef id) { return {RuleKind::Veto, id}; }
  static constexpr Rule budget(StringRef id) { return {RuleKind::Budget, id}; }
  static constexpr Rule option(StringRef id) { return {RuleKind::Option, id}; }
  static constexpr Rule postcondition(StringRef id) {
    return {RuleKind::Postcondition, id};
  }

  /// The constraint, as one sentence.
  constexpr Rule summary(StringRef text) const {
    return with(&Rule::summaryText, text);
  }
  /// Where the constraint comes from, in sentences.
  constexpr Rule source(StringRef text) const {
    return with(&Rule::sourceText, text);
  }
  /// What the user can do. It is shown as a note, so it starts in lower case
  /// and has no full stop.
  constexpr Rule remedy(StringRef text) const {
    return with(&Rule::remedyText, text);
  }
  /// What the repairs of a precondition do, in sentences.
  constexpr Rule repair(StringRef text) const {
    return with(&Rule::repairText, text);
  }
  /// The checks that are bound after this rule's may rely on it: an op that
  /// breaks it is checked no further, even if the rule is off or suppressed.
  constexpr Rule assumed() const { return with(&Rule::assumedByOthers, true); }
  /// The check follows a def-use chain, so an upstream verifier would not take
  /// it.
  constexpr Rule nonLocal() const { return with(&Rule::local, false); }
  /// The rule is off by default, and only warns when it is turned on.
  constexpr Rule optIn() const { return with(&Rule::optInOnly, true); }
  /// The default limit of a budget.
  constexpr Rule limit(uint64_t value) const {
    return with(&Rule::defaultLimit, value);
  }

  constexpr RuleKind getKind() const { return kind; }
  constexpr StringRef getId() const { return id; }
  constexpr StringRef getSummary() const { return summaryText; }
  constexpr StringRef getSource() const { return sourceText; }
  constexpr StringRef getRemedy() const { return remedyText; }
  constexpr StringRef getRepair() const { return repairText; }
  constexpr bool isAssumed() const { return assumedByOthers; }
  constexpr bool isLocal() const { return local; }
  constexpr bool isOptIn() const { return optInOnly; }
  constexpr uint64_t getDefaultLimit() const { return defaultLimit; }

private:
  constexpr Rule(RuleKind kind, StringRef id) : id(id), kind(kind) {}

  StringRef id, summaryText, sourceText, remedyText, repairText;
  uint64_t defaultLimit = 0;
  RuleKind kind;
  bool local = true;
  bool optInOnly = false;
  bool assumedByOthers = false;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_CORE_RULE_H
