//===- Finding.h - One breach of a rule -------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_CORE_FINDING_H
#define MLIR_HARDEN_CORE_FINDING_H

#include "mlir-harden/Core/Rule.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/STLExtras.h"

#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace mlir {
class RewriterBase;
} // namespace mlir

namespace mlir::harden {

/// Rewrites the op of a finding into ops that the pass handles correctly.
struct Repair {
  enum Time : uint8_t {
    /// `rewrite` gets the op of the finding, ahead of the pass.
    BeforePass,
    /// An interface model of ours acts while the pass runs.
    DuringPass,
    /// `rewrite` gets the op that the pass has run on.
    AfterPass,
    /// The pass is not run on this op, where it has nothing to do.
    InsteadOfPass,
  };

  /// What has been done, such as "collapsed it to rank 0".
  std::string description;
  std::function<void(Operation *, RewriterBase &)> rewrite;
  /// It happens only with `RepairLevel::All`.
  bool isOnRequest = false;
  Time time = BeforePass;
};

/// One place where the IR breaks a rule. A check builds it as it would an
/// `InFlightDiagnostic`; the engine appends the rule's id and its remedy, and
/// reports it.
class Finding {
public:
  Finding(const Rule &rule, Location loc, DiagnosticSeverity severity,
          StringRef pass = {}, StringRef pattern = {})
      : rule(&rule), diagnostic(loc, severity), pass(pass), pattern(pattern) {}

  /// Appends to the message, which is in lower case and has no full stop.
  template <typename T>
  Finding &operator<<(T &&argument) {
    diagnostic << std::forward<T>(argument);
    return *this;
  }

  /// Attaches a note that points at a second location.
  Finding &note(Location loc, const Twine &message) {
    diagnostic.attachNote(loc) << message;
    return *this;
  }

  /// Gives a more specific remedy than the rule's own.
  Finding &remedy(const Twine &text) {
    specificRemedy = text.str();
    return *this;
  }

  /// Offers to mend the op, so that the pass need not be stopped. `rewrite`
  /// takes the op, by its own class or as `Operation *`, and a `RewriterBase &`
  /// that inserts before it. It makes every change through that rewriter, and
  /// stays within the op that the pass runs on. Other repairs may have run
  /// since the check, so it reads what it needs from the op. The checks run
  /// again afterwards, and this one must then pass.
  template <typename Fn>
  Finding &repair(const Twine &description, Fn rewrite) {
    using OpT = typename llvm::function_traits<Fn>::template arg_t<0>;
    offer = Repair{description.str(), [rewrite = std::move(rewrite)](
                                          auto *op, RewriterBase &rewriter) {
                     if constexpr (std::is_pointer_v<OpT>)
                       rewrite(op, rewriter);
                     else
                       rewrite(cast<OpT>(op), rewriter);
                   }};
    return *this;
  }

  /// Offers a repair that makes the program slower, as by communication, and so
  /// happens only with `--harden-repair=all`.
  template <typename Fn>
  Finding &repairOnRequest(const Twine &description, Fn rewrite) {
    repair(description, std::move(rewrite)).offer->isOnRequest = true;
    return *this;
  }

  /// Offers a repair for a fault that no rewrite ahead of the pass can mend.
  /// Its check need not pass afterwards.
  Finding &repair(Repair anyRepair) {
    offer = std::move(anyRepair);
    return *this;
  }

  /// Lets a check return the finding as its failure.
  operator LogicalResult() const { return failure(); }

  const Rule &getRule() const { return *rule; }
  Location getLocation() const { return diagnostic.getLocation(); }
  DiagnosticSeverity getSeverity() const { return diagnostic.getSeverity(); }
  /// Returns the message, without the rule's id.
  std::string getMessage() const { return diagnostic.str(); }
  StringRef getRemedy() const {
    return specificRemedy.empty() ? rule->getRemedy() : specificRemedy;
  }
  /// Returns the pass that was about to run or had just run, if any.
  StringRef getPass() const { return pass; }
  /// Returns the pattern that has been skipped, if any.
  StringRef getPattern() const { return pattern; }
  auto getNotes() const { return diagnostic.getNotes(); }
  const std::optional<Repair> &getRepair() const { return offer; }

  /// Returns a copy that has `severity`, and that no longer refers to the IR.
  Finding clone(DiagnosticSeverity severity) const;

private:
  const Rule *rule;
  Diagnostic diagnostic;
  std::string pass, pattern;
  std::string specificRemedy;
  std::optional<Repair> offer;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_CORE_FINDING_H
