//===- Prepare.cpp - Make the IR fit for a pass ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine/Prepare.h"
#include "Core/CheckRun.h"
#include "Engine/Engine.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;
using namespace mlir::harden;

using Entry = CheckRun::Entry;

/// How often the checks run again after repairs, beyond once for each finding
/// that there was at first. Only repairs that undo each other get that far.
constexpr size_t maxExtraRounds = 64;

/// Returns the lowest level at which the repair of `entry` happens.
static RepairLevel getLevel(const Entry &entry) {
  return entry.onlyExplains || entry.finding.getRepair()->isOnRequest
             ? RepairLevel::All
             : RepairLevel::Faulty;
}

static bool isAllowed(const Entry &entry, const Settings &settings) {
  return entry.finding.getRepair() && getLevel(entry) <= settings.repair;
}

static bool isToBeRepaired(const Entry &entry, const Settings &settings) {
  return isAllowed(entry, settings) &&
         entry.finding.getRepair()->time == Repair::BeforePass;
}

/// Returns the remark that the repair of `finding` has happened.
static Finding describeRepair(const Finding &finding) {
  Finding remark = finding.clone(DiagnosticSeverity::Remark);
  remark << "; repaired: " << Twine(finding.getRepair()->description);
  return remark;
}

LogicalResult harden::loadCreatedDialects(Engine &engine, StringRef pass,
                                          MLIRContext *context) {
  DialectRegistry dialects;
  if (const PassChecks *checks = engine.rules.getPassChecks(pass))
    for (auto insert : checks->createdDialects)
      insert(dialects);
  if (llvm::all_of(dialects.getDialectNames(), [&](StringRef name) {
        return context->getLoadedDialect(name) != nullptr;
      }))
    return success();
  if (!engine.passes.all(
          [](const PassRun *run) { return run->isOnThisThread(); }))
    return failure();
  loadDialectsInPipeline(dialects, context);
  return success();
}

namespace {
/// The ops whose findings are out of date.
struct ChangedOps : RewriterBase::Listener {
  void notifyOperationErased(Operation *op) override { ops.insert(op); }
  void notifyOperationModified(Operation *op) override { ops.insert(op); }

  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    ops.insert(op);
  }

  DenseSet<Operation *> ops;
};
} // namespace

/// Applies the repairs of `entries`, and reports them. Replacing an op modifies
/// its users, so those come first. Returns the ops that have changed.
static DenseSet<Operation *>
applyRepairs(ArrayRef<Entry> entries, const RuleSet &rules, Operation *root) {
  ChangedOps changed;
  IRRewriter rewriter(root->getContext(), &changed);
  std::vector<Finding> remarks;
  for (const Entry &entry : llvm::reverse(entries)) {
    if (!isToBeRepaired(entry, rules.getSettings()) ||
        !changed.ops.insert(entry.op).second)
      continue;
    const Repair &repair = *entry.finding.getRepair();
    remarks.push_back(describeRepair(entry.finding));
    if (entry.op == root)
      rewriter.clearInsertionPoint();
    else
      rewriter.setInsertionPoint(entry.op);
    repair.rewrite(entry.op, rewriter);
  }
  (void)rules.getReporter().report(
      llvm::to_vector_of<const Finding *>(
          llvm::make_pointer_range(llvm::reverse(remarks))),
      root);
  return std::move(changed.ops);
}

/// Says in a note why the repair of `entry` has not happened.
static void explainMissingRepair(Entry &entry, const Settings &settings,
                                 bool hasTried) {
  Finding &finding = entry.finding;
  Location loc = finding.getLocation();
  if (!isAllowed(entry, settings))
    finding.note(loc, getLevel(entry) == RepairLevel::All
                          ? "--harden-repair=all repairs this"
                          : "--harden-repair=faulty repairs this");
  else if (hasTried)
    finding.note(loc, "its repair has not succeeded");
  else
    finding.note(loc, "its repair needs a dialect that cannot be loaded while "
                      "passes run on other threads; load it beforehand");
}

std::vector<Entry> harden::checkAndRepair(Engine &engine, Pass &pass,
                                          Operation *root,
                                          Preparation &preparation) {
  const RuleSet &rules = engine.rules;
  const PassChecks *checks = rules.getPassChecks(pass.getArgument());
  if (!checks)
    return {};

  const Settings &settings = rules.getSettings();
  auto check = [&] {
    CheckRun run(rules, root, &pass);
    run.walk(checks->preconditions);
    return run.takeEntries();
  };
  auto isPending = [&](const Entry &entry) {
    return isToBeRepaired(entry, settings);
  };
  std::vector<Entry> entries = check();
  if (!settings.reportOnly && llvm::any_of(entries, isPending) &&
      succeeded(loadCreatedDialects(engine, pass.getArgument(),
                                    root->getContext()))) {
    preparation.hasChanged = true;
    size_t roundsLeft = entries.size() + maxExtraRounds;
    DenseSet<Operation *> changed;
    do {
      changed.insert_range(applyRepairs(entries, rules, root));
      entries = check();
      // No suite expects stock's error on what a repair has made.
      for (Entry &entry : entries)
        if (entry.finding.getRepair() &&
            !entry.finding.getRepair()->isOnRequest &&
            changed.contains(entry.op))
          entry.onlyExplains = false;
    } while (--roundsLeft != 0 && llvm::any_of(entries, isPending));
  }

  for (Entry &entry : entries) {
    Finding &finding = entry.finding;
    if (isAllowed(entry, settings) && settings.reportOnly) {
      finding = finding.clone(DiagnosticSeverity::Remark);
    } else if (isAllowed(entry, settings) && !isPending(entry)) {
      preparation.lateRepairs.push_back(*finding.getRepair());
      finding = describeRepair(finding);
      entry.onlyExplains = false;
    } else if (finding.getRepair()) {
      explainMissingRepair(entry, settings, preparation.hasChanged);
    }
  }
  return entries;
}

FailureOr<Preparation> harden::prepareFor(Engine &engine, Pass &pass,
                                          Operation *root) {
  Preparation preparation;
  std::vector<Entry> entries = checkAndRepair(engine, pass, root, preparation);
  SmallVector<const Finding *> findings;
  for (Entry &entry : entries) {
    if (entry.onlyExplains)
      preparation.explanations.push_back(std::move(entry.finding));
    else
      findings.push_back(&entry.finding);
  }
  if (!findings.empty() &&
      failed(engine.rules.getReporter().report(findings, root)))
    return failure();
  return preparation;
}
