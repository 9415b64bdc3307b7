//===- RuleSet.h - The rules of one context ---------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CORE_RULESET_H
#define MLIR_HARDEN_LIB_CORE_RULESET_H

#include "Core/CheckTable.h"
#include "Core/Reporter.h"
#include "mlir-harden/Core/Settings.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"

#include <deque>
#include <mutex>

namespace mlir::harden {

/// A rule as one context has it.
struct RuleState {
  const Rule *rule;
  bool enabled = false;
  uint64_t limit = 0;
};

/// One check, with one of the ops and one of the passes that it is bound to.
struct BoundCheck {
  const Binding *binding;
  /// Empty unless the check runs before a pass.
  StringRef pass;
  Scope scope;
};

/// The checks that concern one pass.
struct PassChecks {
  CheckTable preconditions;
  /// The checks that are not in that table yet. It is filled on first use,
  /// since most passes never run in a given context.
  SmallVector<const BoundCheck *, 0> pendingChecks;
  /// Each inserts dialects whose ops the repairs build.
  SmallVector<void (*)(DialectRegistry &), 0> createdDialects;
  /// A rule that expects the tool to have the pass, or null.
  const Rule *expectedBy = nullptr;
  /// See `RuleRegistry::addPassThatKeepsSymbols`.
  bool keepsSymbols = false;
  /// See `RuleRegistry::addHarmlessError`.
  SmallVector<std::string, 0> harmlessErrors;
};

/// The checks that have a rewrite skipped. They take a `VetoChecker`.
struct VetoChecks {
  CheckTable beforeFold, afterFold, beforePattern, beforeRegionEntry,
      beforeEffects;
};

/// The rules of one context, their checks and their settings. Registration and
/// `configure` need the context to themselves; all else is thread-safe.
class RuleSet {
public:
  explicit RuleSet(MLIRContext *context)
      : context(context), reporter(settings) {}

  /// Returns the rules of `context`.
  static RuleSet &get(MLIRContext *context);

  const RuleState &add(const Rule &rule);
  void bind(const RuleBinder &binder, ArrayRef<Scope> scopes, CheckFn check);
  void bindVeto(const RuleState &state, CheckTable VetoChecks::*table,
                ArrayRef<Scope> scopes, VetoFn check, StringRef pattern = {});
  PassChecks &getOrAddPassChecks(StringRef pass) { return passChecks[pass]; }
  void addStructure(StringRef opName, SplitVerifier verifier) {
    structures[intern(opName)] = verifier;
  }
  void addConstantReader(StringRef opName, ConstantReaderFn read) {
    constantReaders[intern(opName)] = read;
  }

  LogicalResult configure(Settings newSettings);
  const Settings &getSettings() const { return settings; }

  const std::deque<RuleState> &getRules() const { return states; }
  const std::deque<BoundCheck> &getBoundChecks() const { return uses; }
  const RuleState *lookup(StringRef id) const { return byId.lookup(id); }

  SplitVerifier getSplitVerifier(OperationName name) const {
    return structures.lookup(name.getIdentifier());
  }
  ConstantReaderFn getConstantReader(OperationName name) const {
    return constantReaders.lookup(name.getIdentifier());
  }
  const CheckTable &getEarlyGuards() const { return earlyGuards; }
  const CheckTable &getGuards() const { return guards; }
  const CheckTable &getInvariants() const { return invariants; }
  const CheckTable &getPostconditions() const { return postconditions; }
  const VetoChecks &getVetoes() const { return vetoes; }
  /// See `RuleRegistry::allowSkippingUnchangedIR`.
  bool maySkipUnchangedIR() const { return readsOnlyIR; }
  /// Returns null if no rule concerns the pass.
  const PassChecks *getPassChecks(StringRef pass) const;
  const llvm::StringMap<PassChecks> &getAllPassChecks() const {
    return passChecks;
  }

  /// Returns whether `rule` is on, and is not suppressed on or around `op`.
  bool isActive(const Rule &rule, Operation *op) const;

  Reporter &getReporter() const { return reporter; }

private:
  StringAttr intern(StringRef name);
  void addToTable(CheckTable &table, ArrayRef<Scope> scopes,
                  const Binding &binding);
  CheckTable &getTableWithoutPass(const Rule &rule);
  void applySettings(RuleState &state) const;

  MLIRContext *context;
  std::deque<RuleState> states;
  llvm::StringMap<RuleState *> byId;
  std::deque<Binding> bindings;
  std::deque<BoundCheck> uses;
  llvm::BumpPtrAllocator names;

  DenseMap<StringAttr, SplitVerifier> structures;
  DenseMap<StringAttr, ConstantReaderFn> constantReaders;
  CheckTable earlyGuards, guards, invariants, postconditions;
  mutable llvm::StringMap<PassChecks> passChecks;
  VetoChecks vetoes;
  bool readsOnlyIR = true;
  /// Rules name the same few ops thousands of times, by the same literals.
  DenseMap<const char *, StringAttr> interned;
  /// Guards the tables of passes while they are filled.
  mutable std::mutex mutex;

  Settings settings;
  mutable Reporter reporter;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_CORE_RULESET_H
