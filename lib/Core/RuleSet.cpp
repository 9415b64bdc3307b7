//===- RuleSet.cpp - The rules of one context -----------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/RuleSet.h"
#include "Core/HardenDialect.h"
#include "Core/Selection.h"
#include "llvm/Support/ErrorHandling.h"

using namespace mlir;
using namespace mlir::harden;

RuleSet &RuleSet::get(MLIRContext *context) {
  return HardenDialect::get(context).getRules();
}

//===----------------------------------------------------------------------===//
// Registration
//===----------------------------------------------------------------------===//

StringAttr RuleSet::intern(StringRef name) {
  interned.reserve(700);
  StringAttr &attr = interned[name.data()];
  if (!attr || attr.getValue() != name)
    attr = StringAttr::get(context, name);
  return attr;
}

const RuleState &RuleSet::add(const Rule &rule) {
  RuleState *&state = byId[rule.getId()];
  if (!state) {
    state = &states.emplace_back(RuleState{&rule});
    applySettings(*state);
  } else if (state->rule != &rule) {
    llvm::reportFatalUsageError("two rules have the id '" + rule.getId() + "'");
  }
  return *state;
}

CheckTable &RuleSet::getTableWithoutPass(const Rule &rule) {
  switch (rule.getKind()) {
  case RuleKind::Guard:
  case RuleKind::Budget:
    return guards;
  case RuleKind::Invariant:
  case RuleKind::Strict:
    return invariants;
  case RuleKind::Postcondition:
    return postconditions;
  case RuleKind::Precondition:
  case RuleKind::Veto:
  case RuleKind::Option:
    break;
  }
  llvm::reportFatalUsageError("the rule '" + rule.getId() +
                              "' must name the passes that it runs before");
}

void RuleSet::bind(const RuleBinder &binder, ArrayRef<Scope> scopes,
                   CheckFn check) {
  const Rule &rule = binder.rule;
  const Binding &binding = bindings.emplace_back(
      Binding{&binder.state, std::move(check), /*pattern=*/{}, binder.exemption,
              binder.onlyExplains, binder.opFilter});

  if (binder.passNames.empty()) {
    addToTable(binder.isEarly ? earlyGuards : getTableWithoutPass(rule), scopes,
               binding);
    readsOnlyIR &= binder.pack.readsOnlyIR;
  }
  for (StringRef pass : binder.passNames) {
    auto &[name, checks] = *passChecks.try_emplace(pass).first;
    for (Scope scope : scopes)
      checks.pendingChecks.push_back(&uses.emplace_back(
          BoundCheck{&binding, name, {scope.kind, scope.name.copy(names)}}));
    if (!binder.pack.arePassesOptional)
      checks.expectedBy = &rule;
  }
}

void RuleSet::addToTable(CheckTable &table, ArrayRef<Scope> scopes,
                         const Binding &binding) {
  for (Scope scope : scopes) {
    StringAttr name = intern(scope.name);
    table.add(scope.kind, name, &binding);
    uses.push_back({&binding, /*pass=*/{}, {scope.kind, name.getValue()}});
  }
}

void RuleSet::bindVeto(const RuleState &state, CheckTable VetoChecks::*table,
                       ArrayRef<Scope> scopes, VetoFn check,
                       StringRef pattern) {
  const Rule &rule = *state.rule;
  if (rule.getKind() != RuleKind::Veto && rule.getKind() != RuleKind::Budget)
    llvm::reportFatalUsageError(
        "the rule '" + rule.getId() +
        "' must be a veto or a budget to skip rewrites");
  Binding &binding = bindings.emplace_back(
      Binding{&state, /*check=*/nullptr, pattern.copy(names)});
  binding.veto = std::move(check);
  addToTable(vetoes.*table, scopes, binding);
}

const PassChecks *RuleSet::getPassChecks(StringRef pass) const {
  auto it = passChecks.find(pass);
  if (it == passChecks.end())
    return nullptr;
  PassChecks &checks = it->second;
  std::scoped_lock lock(mutex);
  for (const BoundCheck *use : std::exchange(checks.pendingChecks, {}))
    checks.preconditions.add(use->scope.kind,
                             StringAttr::get(context, use->scope.name),
                             use->binding);
  return &checks;
}

//===----------------------------------------------------------------------===//
// Settings
//===----------------------------------------------------------------------===//

void RuleSet::applySettings(RuleState &state) const {
  const Rule &rule = *state.rule;
  state.enabled = isSelected(rule, settings.rules, !rule.isOptIn());
  auto limit = settings.limits.find(rule.getId());
  state.limit =
      limit == settings.limits.end() ? rule.getDefaultLimit() : limit->second;
}

LogicalResult RuleSet::configure(Settings newSettings) {
  Location loc = UnknownLoc::get(context);
  if (failed(verifySelection(newSettings.rules, *this, loc)))
    return failure();
  for (StringRef id : newSettings.limits.keys()) {
    const RuleState *state = lookup(id);
    if (!state || state->rule->getKind() != RuleKind::Budget)
      return emitError(loc)
             << "cannot set a limit: no budget has the id '" << id << "'"
             << suggestRule(id, *this, /*onlyBudgets=*/true);
  }

  settings = std::move(newSettings);
  for (RuleState &state : states)
    applySettings(state);
  reporter.forget();
  return success();
}

const Settings &harden::getSettings(MLIRContext *context) {
  return RuleSet::get(context).getSettings();
}

LogicalResult harden::configure(MLIRContext *context, Settings settings) {
  return RuleSet::get(context).configure(std::move(settings));
}

bool RuleSet::isActive(const Rule &rule, Operation *op) const {
  const RuleState *state = lookup(rule.getId());
  if (!state)
    llvm::reportFatalUsageError("the rule '" + rule.getId() +
                                "' is not registered");
  return state->enabled && !isSuppressed(rule, op);
}
