//===- Listing.cpp - Describe the registered rules ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir-harden/Core/Listing.h"
#include "Core/Probes.h"
#include "Core/RuleSet.h"
#include "Core/Selection.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <map>
#include <set>

using namespace mlir;
using namespace mlir::harden;

namespace {
/// The ops that a rule is bound to, by pass. The empty name stands for no pass.
using OpsByPass = std::map<StringRef, std::set<std::string>>;

/// Where a rule is bound.
struct Uses {
  OpsByPass checks, explains;
  std::set<StringRef> patterns;
};
} // namespace

static std::string describe(Scope scope) {
  if (scope.kind == Scope::Op)
    return scope.name.str();
  return scope.kind == Scope::Dialect ? scope.name.str() + ".*" : "*";
}

static Uses getUses(const RuleSet &rules, const Rule &rule) {
  Uses uses;
  for (const BoundCheck &use : rules.getBoundChecks()) {
    if (use.binding->state->rule != &rule)
      continue;
    (use.binding->onlyExplains ? uses.explains : uses.checks)[use.pass].insert(
        describe(use.scope));
    if (!use.binding->pattern.empty())
      uses.patterns.insert(use.binding->pattern);
  }
  return uses;
}

/// Returns whether the rule runs anywhere. Probes may leave it nothing to do.
static bool isOn(const RuleSet &rules, const RuleState &state) {
  const ProbeVerdict *verdict = getProbeVerdict(*state.rule);
  if (!state.enabled || !verdict || verdict->needed != "no")
    return state.enabled;
  bool isBound = false;
  for (const BoundCheck &use : rules.getBoundChecks()) {
    if (use.binding->state != &state)
      continue;
    if (use.scope.kind != Scope::Op ||
        !isOffByProbe(rules, *state.rule, use.scope.name,
                      use.pass.empty() ? use.binding->pattern : use.pass))
      return true;
    isBound = true;
  }
  return !isBound;
}

/// Returns the sites at which probes have turned a workaround off.
static SmallVector<StringRef> getSitesOff(const RuleSet &rules,
                                          const Rule &rule) {
  return llvm::filter_to_vector<3>(
      getProbeVerdict(rule)->fixedSites, [&](StringRef site) {
        auto [op, rewrite] = site.split(" in ");
        return isOffByProbe(rules, rule, op, rewrite);
      });
}

/// Returns what the probes say of a workaround, and what follows from that.
static std::string describeProbes(const RuleSet &rules,
                                  const RuleState &state) {
  const ProbeVerdict &verdict = *getProbeVerdict(*state.rule);
  std::string text = (verdict.needed + "; " + verdict.reason).str();
  if (verdict.fixedSites.empty() || !isOn(rules, state))
    return text;
  SmallVector<StringRef> sites = getSitesOff(rules, *state.rule);
  if (!sites.empty())
    return text + "; off only for " + llvm::join(sites, ", ");
  return text + (state.rule->isAssumed() ? "; on, as other rules assume it"
                                         : "; on, as the settings ask");
}

static SmallVector<const RuleState *> getSortedRules(const RuleSet &rules) {
  SmallVector<const RuleState *> sorted(
      llvm::make_pointer_range(rules.getRules()));
  llvm::sort(sorted, [](const RuleState *lhs, const RuleState *rhs) {
    return lhs->rule->getId() < rhs->rule->getId();
  });
  return sorted;
}

void harden::listRules(MLIRContext *context, raw_ostream &os) {
  const RuleSet &rules = RuleSet::get(context);
  SmallVector<const RuleState *> sorted = getSortedRules(rules);
  size_t width = 0;
  for (const RuleState *state : sorted)
    width = std::max(width, state->rule->getId().size());
  for (const RuleState *state : sorted) {
    os << llvm::left_justify(state->rule->getId(), width)
       << llvm::formatv("  {0,-13}  {1,-3}  {2}",
                        stringifyRuleKind(state->rule->getKind()),
                        isOn(rules, *state) ? "on" : "off",
                        state->rule->getSummary());
    if (getProbeVerdict(*state->rule))
      os << " [needed: " << describeProbes(rules, *state) << "]";
    os << "\n";
  }
}

static llvm::json::Object toJSON(const OpsByPass &opsByPass) {
  llvm::json::Object object;
  for (const auto &[pass, ops] : opsByPass)
    if (!pass.empty())
      object[pass] = llvm::json::Array(ops);
  return object;
}

void harden::listRulesAsJSON(MLIRContext *context, raw_ostream &os) {
  const RuleSet &rules = RuleSet::get(context);
  llvm::json::Array array;
  for (const RuleState *state : getSortedRules(rules)) {
    const Rule &rule = *state->rule;
    Uses uses = getUses(rules, rule);
    llvm::json::Object object{{"id", rule.getId()},
                              {"kind", stringifyRuleKind(rule.getKind())},
                              {"enabled", isOn(rules, *state)},
                              {"optIn", rule.isOptIn()},
                              {"local", rule.isLocal()},
                              {"summary", rule.getSummary()},
                              {"source", rule.getSource()},
                              {"remedy", rule.getRemedy()},
                              {"repair", rule.getRepair()},
                              {"ops", llvm::json::Array(uses.checks[""])},
                              {"patterns", llvm::json::Array(uses.patterns)},
                              {"before", toJSON(uses.checks)},
                              {"explains", toJSON(uses.explains)}};
    if (rule.getKind() == RuleKind::Budget)
      object["limit"] = state->limit;
    if (const ProbeVerdict *verdict = getProbeVerdict(rule))
      object["probes"] = llvm::json::Object{
          {"needed", verdict->needed},
          {"reason", llvm::json::fixUTF8(verdict->reason)},
          {"offFor", llvm::json::Array(getSitesOff(rules, rule))}};
    array.push_back(std::move(object));
  }
  os << llvm::formatv("{0:2}\n", llvm::json::Value(std::move(array)));
}

LogicalResult harden::explainRule(MLIRContext *context, StringRef id,
                                  raw_ostream &os) {
  const RuleSet &rules = RuleSet::get(context);
  const RuleState *state = rules.lookup(id);
  if (!state) {
    std::string hint = suggestRule(id, rules);
    return emitError(UnknownLoc::get(context))
           << "no rule has the id '" << id << "'"
           << (hint.empty() ? "; see --harden-list-rules" : hint);
  }

  const Rule &rule = *state->rule;
  os << id << ": " << rule.getSummary() << "\n\n"
     << "Kind: " << stringifyRuleKind(rule.getKind())
     << (isOn(rules, *state) ? ", on" : ", off")
     << (rule.isOptIn() ? ", only warns" : "")
     << (rule.isLocal() ? ", local" : ", not local") << "\n"
     << "Source: " << rule.getSource() << "\n"
     << "Remedy: " << rule.getRemedy() << "\n";
  if (!rule.getRepair().empty())
    os << "Repair: " << rule.getRepair() << "\n";
  if (rule.getKind() == RuleKind::Budget)
    os << "Limit: " << state->limit << "\n";
  if (getProbeVerdict(rule))
    os << "Needed by this MLIR: " << describeProbes(rules, *state) << "\n";

  Uses uses = getUses(rules, rule);
  for (const auto &[pass, ops] : uses.checks)
    os << (pass.empty() ? "Ops" : "Before ") << pass << ": "
       << llvm::join(ops, ", ") << "\n";
  if (!uses.patterns.empty())
    os << "Patterns: " << llvm::join(uses.patterns, ", ") << "\n";
  for (const auto &[pass, ops] : uses.explains)
    os << "Explains a failure of " << pass << ": " << llvm::join(ops, ", ")
       << "\n";
  return success();
}
