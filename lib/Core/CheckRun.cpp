//===- CheckRun.cpp - One walk's checks and findings ----------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/CheckRun.h"
#include "Core/PassOptions.h"
#include "Core/Probes.h"
#include "Support/Walk.h"
#include "mlir/Pass/Pass.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::harden;

StringRef harden::getDisplayName(const Pass &pass) {
  return pass.getArgument().empty() ? pass.getName() : pass.getArgument();
}

void CheckRun::run(ArrayRef<const Binding *> checks, Operation *op) {
  currentOp = op;
  isOpRejected = false;
  FilterFn filter = nullptr;
  bool isWanted = true;
  for (const Binding *binding : checks) {
    if (binding->filter != filter) {
      filter = binding->filter;
      isWanted = !filter || filter(op, *this);
    }
    if (!isWanted)
      continue;
    const RuleState &state = *binding->state;
    if (!state.enabled && !state.rule->isAssumed())
      continue;
    current = binding;
    if (failed(binding->check(op, *this)) && isOpRejected)
      break;
  }
  current = nullptr;
}

void CheckRun::walk(const CheckTable &table) {
  if (table.hasOpChecks())
    forEachOp(root, [&](Operation *op) {
      if (ArrayRef<const Binding *> checks = table.lookup(op->getName());
          !checks.empty())
        run(checks, op);
    });
  run(table.getRootChecks(), root);
}

Finding &CheckRun::reject(Operation *op) {
  assert(current && "outside a bound check, name the rule");
  return reject(*current->state->rule, op);
}

/// Returns the location of `op`, or of the nearest op around it that has one.
/// Constants lose theirs when they are hoisted.
static Location getKnownLocation(Operation *op) {
  while (isa<UnknownLoc>(op->getLoc()) && op->getParentOp())
    op = op->getParentOp();
  return op->getLoc();
}

Finding &CheckRun::reject(const Rule &rule, Operation *op) {
  bool onlyWarns = rule.isOptIn() && !rules.getSettings().warningsAsErrors;
  DiagnosticSeverity severity =
      onlyWarns ? DiagnosticSeverity::Warning : DiagnosticSeverity::Error;
  Finding finding(rule, getKnownLocation(op), severity, getPassName());
  // A check that rejects another op than its own may stop there, and so fail to
  // see an op for which stock is not fixed.
  bool isActive =
      rules.isActive(rule, op) &&
      !(current && op == currentOp &&
        isOffByProbe(rules, rule, op->getName().getStringRef(), getPassName()));
  bool isExempt =
      isActive && current && current->isExempt && current->isExempt(op, *this);
  isOpRejected |=
      op == currentOp && (rule.isAssumed() || (isActive && !rule.isOptIn()));
  if (!isActive || isExempt)
    return dropped.emplace(std::move(finding));

  finding << "'" << op->getName() << "' op ";
  numBlocking += rules.getReporter().isBlocking(finding);
  entries.push_back({op, std::move(finding), current && current->onlyExplains});
  return entries.back().finding;
}

SmallVector<const CheckRun::Entry *> CheckRun::getSortedEntries() const {
  SmallVector<const Entry *> sorted;
  if (entries.size() == 1) {
    sorted.push_back(&entries.front());
  } else if (!entries.empty()) {
    DenseMap<Operation *, SmallVector<const Entry *, 1>> byOp;
    for (const Entry &entry : entries)
      byOp[entry.op].push_back(&entry);
    forEachOp(root, [&](Operation *op) {
      if (auto it = byOp.find(op); it != byOp.end()) {
        sorted.append(it->second);
        byOp.erase(it);
      }
    });
    // A check may reject an op outside the root.
    for (const Entry &entry : entries)
      if (byOp.contains(entry.op))
        sorted.push_back(&entry);
  }

  DenseSet<Operation *> withError;
  llvm::erase_if(sorted, [&](const Entry *entry) {
    return entry->finding.getSeverity() == DiagnosticSeverity::Error &&
           !withError.insert(entry->op).second;
  });
  return sorted;
}

SmallVector<const Finding *> CheckRun::getFindings() const {
  return llvm::map_to_vector(
      getSortedEntries(), [](const Entry *entry) { return &entry->finding; });
}

std::vector<CheckRun::Entry> CheckRun::takeEntries() {
  std::vector<Entry> taken;
  for (const Entry *entry : getSortedEntries())
    taken.push_back(std::move(*const_cast<Entry *>(entry)));
  entries.clear();
  numBlocking = 0;
  return taken;
}

LogicalResult CheckRun::report() {
  if (entries.empty())
    return success();
  LogicalResult result = rules.getReporter().report(getFindings(), root);
  entries.clear();
  numBlocking = 0;
  return result;
}

uint64_t CheckRun::getLimit() const {
  assert(current && "only a bound check has a limit");
  return current->state->limit;
}

StringRef CheckRun::getPassName() const {
  return pass ? getDisplayName(*pass) : StringRef();
}

StringRef CheckRun::getPassOption(StringRef name) {
  if (!pass)
    return {};
  if (!passOptions)
    passOptions = getPassOptions(*pass);
  auto it = passOptions->find(name);
  return it == passOptions->end() ? StringRef() : it->second;
}

std::shared_ptr<void> &CheckRun::getCacheSlot(TypeID id) {
  for (auto &[type, cache] : caches)
    if (type == id)
      return cache;
  return caches.emplace_back(id, nullptr).second;
}
