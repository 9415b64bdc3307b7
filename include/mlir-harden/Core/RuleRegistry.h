//===- RuleRegistry.h - Bind rules to ops and passes ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_CORE_RULEREGISTRY_H
#define MLIR_HARDEN_CORE_RULEREGISTRY_H

#include "mlir-harden/Compat/Structure.h"
#include "mlir-harden/Core/Checker.h"
#include "mlir-harden/Core/Rule.h"
#include "mlir-harden/Core/VetoChecker.h"
#include "mlir/IR/DialectRegistry.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

#include <array>
#include <functional>

namespace mlir::harden {
class RuleSet;
struct RuleState;

/// A check returns success, or the finding that it starts on the checker. It
/// may be called from several threads at once.
using CheckFn = std::function<LogicalResult(Operation *, Checker &)>;

/// A check whose finding has a rewrite skipped.
using VetoFn = std::function<LogicalResult(Operation *, VetoChecker &)>;

/// Returns whether an op that a check has rejected is to be let through.
using ExemptionFn = bool (*)(Operation *, Checker &);

/// Returns whether some checks could reject an op.
using FilterFn = bool (*)(Operation *, Checker &);

/// Returns the names of `OpTs`.
template <typename... OpTs>
constexpr std::array<StringRef, sizeof...(OpTs)> opNames() {
  return {OpTs::getOperationName()...};
}

/// What the `allow...` calls of a `RuleRegistry` have declared so far.
struct PackTraits {
  bool arePassesOptional = false, readsOnlyIR = false;
};

/// Says where the checks of one rule run. An op's checks run in the order in
/// which they were bound, up to its first error.
class RuleBinder {
public:
  /// The checks that follow run before `passes`, which are named by their
  /// argument, and stop them. Without this, a budget runs with the guards.
  RuleBinder &before(ArrayRef<StringRef> passes);

  /// The checks that follow say why `passes` will fail to legalize an op. They
  /// stop nothing: the finding becomes a note on the pass's own error, and is
  /// an error only in `harden-legality`. Its repair happens only with
  /// `--harden-repair=all`.
  RuleBinder &explains(ArrayRef<StringRef> passes);

  /// The checks that follow let an op through if `isExempt`, say because the
  /// pass folds it away first. That is asked only about a rejected op, which is
  /// then checked no further.
  RuleBinder &unless(ExemptionFn isExempt);

  /// The checks that follow run only on an op for which `filter` holds. Checks
  /// that are bound one after the other share one call of their filter.
  RuleBinder &onlyIf(FilterFn filter);

  /// Declares that the repairs ahead of the passes named last build ops of
  /// `DialectTs`, which cannot be loaded once a pipeline runs on threads.
  template <typename... DialectTs>
  RuleBinder &creates() {
    return createsDialects(
        [](DialectRegistry &dialects) { dialects.insert<DialectTs...>(); });
  }

  /// The checks that follow are guards against what would crash the constraints
  /// that ODS generates. They run first of all, and may use no accessor.
  RuleBinder &aheadOfStructure();

  /// Runs `check`, which takes an op by its own class, on each of `OpTs`.
  template <typename... OpTs, typename Fn>
  RuleBinder &on(const Fn &check) {
    (onOps({OpTs::getOperationName()},
           [check = check](Operation *op, Checker &checker) -> LogicalResult {
             return check(cast<OpTs>(op), checker);
           }),
     ...);
    return *this;
  }
  /// Runs `check` on the ops with these names. See `opNames`.
  RuleBinder &onOps(ArrayRef<StringRef> names, CheckFn check);
  /// Runs `check` on every op of a dialect.
  RuleBinder &onDialect(StringRef dialect, CheckFn check);
  /// Runs `check` on every op.
  RuleBinder &onEveryOp(CheckFn check);
  /// Runs `check` once, on the op that the pass or the verifier starts at.
  RuleBinder &onRoot(CheckFn check);
  /// Runs `check` once on the op whose children the pass is nested under,
  /// before the nested pipeline starts on any of them. Only such a precondition
  /// may compare the children, which other threads rewrite later.
  RuleBinder &onParent(CheckFn check);

  /// Asks `check` before each of `OpTs` is folded, by whomever. A finding
  /// has the fold skipped. The rule is a veto or a budget.
  template <typename... OpTs, typename Fn>
  RuleBinder &beforeFold(const Fn &check) {
    (beforeFoldOf({OpTs::getOperationName()}, eraseType<OpTs>(check)), ...);
    return *this;
  }
  RuleBinder &beforeFoldOf(ArrayRef<StringRef> names, VetoFn check);

  /// Asks `check` before each attempt of `pattern` on one of `OpTs`, by
  /// whomever. A finding has the pattern skipped. `pattern` is the name
  /// of its class, without namespaces or template arguments.
  template <typename... OpTs, typename Fn>
  RuleBinder &beforePattern(StringRef pattern, const Fn &check) {
    (beforePatternOn(pattern, {OpTs::getOperationName()},
                     eraseType<OpTs>(check)),
     ...);
    return *this;
  }
  RuleBinder &beforePatternOn(StringRef pattern, ArrayRef<StringRef> names,
                              VetoFn check);

  /// Asks `check` after any op has been folded, and before its results are
  /// replaced. A finding has the fold's results dropped.
  RuleBinder &afterFold(VetoFn check);

  /// Asks `check` before an analysis follows the operands of these ops into
  /// their regions and results, through `RegionBranchOpInterface`. A finding
  /// has it take those for unknown. The check does not see constants, and its
  /// finding is reported only if one would have been followed.
  RuleBinder &beforeRegionEntryOf(ArrayRef<StringRef> names, VetoFn check);

  /// Asks `check` whenever the memory effects of one of these ops are wanted. A
  /// finding has the op read and write memory, whatever it declares, so that it
  /// is not erased, merged or moved. It is reported only if the op has no uses.
  RuleBinder &beforeEffectsOf(ArrayRef<StringRef> names, VetoFn check);

private:
  RuleBinder &createsDialects(void (*insert)(DialectRegistry &));

  template <typename OpT, typename Fn>
  static VetoFn eraseType(const Fn &check) {
    return
        [check = check](Operation *op, VetoChecker &checker) -> LogicalResult {
          return check(cast<OpT>(op), checker);
        };
  }

  friend class RuleRegistry;
  friend class RuleSet;
  RuleBinder(RuleSet &rules, const RuleState &state, const Rule &rule,
             PackTraits pack)
      : rules(rules), state(state), rule(rule), pack(pack) {}

  RuleSet &rules;
  const RuleState &state;
  const Rule &rule;
  PackTraits pack;
  SmallVector<StringRef> passNames;
  ExemptionFn exemption = nullptr;
  FilterFn opFilter = nullptr;
  bool onlyExplains = false, isEarly = false;
};

/// The verifier of an op in two parts, between which its guards run.
struct SplitVerifier {
  LogicalResult (*structure)(Operation *) = nullptr;
  LogicalResult (*rest)(Operation *) = nullptr;
  /// Both parts, if they are not what the op itself would run.
  LogicalResult (*whole)(Operation *) = nullptr;
};

/// Returns what a constant op is read as, given the attribute that it holds.
using ConstantReaderFn = Attribute (*)(Operation *, Attribute);

/// Is given to a `populate` function, which adds its rules to one context.
class RuleRegistry {
public:
  explicit RuleRegistry(RuleSet &rules) : rules(rules) {}

  /// Registers `rule`, if that has not happened yet, and starts to bind it.
  RuleBinder add(const Rule &rule);

  /// Has the structure of `OpTs` verified ahead of any guard. A guard may use
  /// the accessors of these ops, and of no others.
  template <typename... OpTs>
  void addStructure() {
    (addStructure(OpTs::getOperationName(),
                  {verifyStructure<OpTs>, verifyAfterStructure<OpTs>}),
     ...);
  }

  /// Has `Verify` run in the place of the hand-written verifier of `OpT`, which
  /// fails or crashes on some valid ops. This comes after `addStructure`.
  template <typename OpT, LogicalResult (*Verify)(OpT)>
  void replaceVerifier() {
    static constexpr auto rest = [](Operation *op) {
      return failed(verifyRemainingTraits<OpT>(op)) ? failure()
                                                    : Verify(cast<OpT>(op));
    };
    addStructure(OpT::getOperationName(),
                 {verifyStructure<OpT>, rest, [](Operation *op) {
                    return failed(verifyStructure<OpT>(op)) ? failure()
                                                            : rest(op);
                  }});
  }

  /// Has whoever matches or folds one of these constant ops get what `read`
  /// makes of its value. The op itself does not change.
  void readConstantsWith(ArrayRef<StringRef> names, ConstantReaderFn read);

  /// Declares that the passes which the following rules name are not the tool's
  /// own, so that it is no mistake if they are not registered.
  void allowUnregisteredPasses() { pack.arePassesOptional = true; }

  /// Declares that the following guards, invariants and postconditions read
  /// nothing that can change while the ops, their types and their attributes
  /// stay the same objects. If all rules say so, they are not checked again
  /// after a pass that has changed none of those.
  void allowSkippingUnchangedIR() { pack.readsOnlyIR = true; }

  /// Declares that `pass` erases no symbol while it runs pipelines of its own,
  /// so that the checks around those can share one table of symbols.
  void addPassThatKeepsSymbols(StringRef pass);

  /// Declares that `pass` prints the error `message` where nothing is wrong,
  /// and goes on to the right result. The error is not shown.
  void addHarmlessError(StringRef pass, StringRef message);

private:
  void addStructure(StringRef opName, SplitVerifier verifier);

  RuleSet &rules;
  PackTraits pack;
};

/// Has `populate` called once for each context that gets `registry`.
void registerRules(DialectRegistry &registry, void (*populate)(RuleRegistry &));

} // namespace mlir::harden

#endif // MLIR_HARDEN_CORE_RULEREGISTRY_H
