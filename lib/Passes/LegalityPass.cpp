//===- LegalityPass.cpp - The harden-legality pass ------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes really run, on a copy, so each is checked against what those
// before it have made. To list more than the first failure, an op that a pass
// cannot take is replaced by a stand-in, and the run goes on.
//
//===----------------------------------------------------------------------===//

#include "Compat/Passes.h"
#include "Core/PassOptions.h"
#include "Engine/Engine.h"
#include "Engine/Prepare.h"
#include "Passes/ScratchCopy.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir-harden/Engine/Passes.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

namespace mlir::harden {
#define GEN_PASS_DEF_HARDENLEGALITYPASS
#include "mlir-harden/Engine/Passes.h.inc"
} // namespace mlir::harden

using namespace mlir;
using namespace mlir::harden;

using Entry = CheckRun::Entry;

/// Returns the outermost ops at or under `top` that `match`.
static SmallVector<Operation *>
findOutermost(Operation *top, function_ref<bool(Operation *)> match) {
  SmallVector<Operation *> found;
  top->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (isStandIn(op) || !match(op))
      return WalkResult::advance();
    found.push_back(op);
    return WalkResult::skip();
  });
  return found;
}

static bool offends(const Entry &entry) {
  return entry.finding.getSeverity() != DiagnosticSeverity::Warning;
}

/// Puts stand-ins in the place of the ops of `entries` under `root`. An op is
/// listed ahead of those that it holds, so these go first.
static LogicalResult replaceOffenders(ArrayRef<Entry> entries,
                                      Operation *root) {
  return success(llvm::all_of(llvm::reverse(entries), [&](const Entry &entry) {
    return !offends(entry) || (root->isProperAncestor(entry.op) &&
                               succeeded(replaceWithStandIn(entry.op)));
  }));
}

namespace {
/// One run of a pipeline on a copy of `root`.
class TrialRun {
public:
  explicit TrialRun(Operation *root)
      : engine(Engine::get(root->getContext())), root(root),
        copy(copyWithSurroundings(root)) {
    engine.rules.getReporter().mute(*copy);
  }
  TrialRun(const TrialRun &) = delete;
  TrialRun &operator=(const TrialRun &) = delete;
  ~TrialRun() { engine.rules.getReporter().unmute(*copy); }

  LogicalResult run(OpPassManager &pipeline) {
    runPipeline(pipeline, *copy);
    return failure(hasFailed);
  }

private:
  void runPipeline(OpPassManager &pipeline, ArrayRef<Operation *> scopes);
  void runPass(Pass &pass, ArrayRef<Operation *> scopes);
  LogicalResult runOn(Operation *op, Pass &pass, PassManager &manager);
  LogicalResult runOrRestore(Operation *op, PassManager &manager,
                             MutableArrayRef<Entry> entries);
  LogicalResult runAndReport(Operation *op, Pass &pass, PassManager &manager);
  void report(ArrayRef<Entry> entries);
  void markStuck(ArrayRef<Operation *> ops);

  Engine &engine;
  Operation *root;
  OwningOpRef<Operation *> copy;
  /// The ops that a pass has not got through, with those in and around them. No
  /// later pass is tried on these.
  DenseSet<Operation *> stuck;
  bool hasFailed = false;
};
} // namespace

void TrialRun::runPipeline(OpPassManager &pipeline,
                           ArrayRef<Operation *> scopes) {
  for (Pass &pass : pipeline.getPasses()) {
    if (!isAdaptor(pass))
      runPass(pass, scopes);
    for (OpPassManager &nested : getNestedPipelines(pass)) {
      SmallVector<Operation *> anchors;
      for (Operation *scope : scopes)
        anchors.append(findOutermost(scope, [&](Operation *op) {
          if (std::optional<StringRef> name = nested.getOpName())
            return op->getName().getStringRef() == *name;
          return op != scope &&
                 llvm::all_of(nested.getPasses(),
                              [&](Pass &next) { return canRunOn(next, op); });
        }));
      runPipeline(nested, anchors);
    }
  }
}

void TrialRun::markStuck(ArrayRef<Operation *> ops) {
  for (Operation *op : ops) {
    op->walk([&](Operation *nested) { stuck.insert(nested); });
    while ((op = op->getParentOp()))
      stuck.insert(op);
  }
}

void TrialRun::runPass(Pass &pass, ArrayRef<Operation *> scopes) {
  PassManager manager(root->getContext());
  addCopy(manager, pass);
  instrument(manager);
  const PassChecks *checks = engine.rules.getPassChecks(pass.getArgument());

  SmallVector<Operation *> targets;
  for (Operation *scope : scopes)
    targets.append(findOutermost(
        scope, [&](Operation *op) { return canRunOn(pass, op); }));
  DenseSet<Operation *> parents;
  for (Operation *op : targets)
    if (Operation *parent = op->getParentOp(); checks && parent &&
                                               parents.insert(parent).second &&
                                               !stuck.contains(parent)) {
      CheckRun run(engine.rules, parent, &pass);
      run.run(checks->preconditions.getParentChecks(), parent);
      std::vector<Entry> entries = run.takeEntries();
      report(entries);
      if (failed(replaceOffenders(entries, parent)))
        return markStuck(targets);
    }

  for (Operation *op : targets)
    if (!stuck.contains(op) && failed(runOn(op, pass, manager)))
      markStuck(op);
}

/// Fails if `op` cannot be taken through `pass` even with stand-ins.
LogicalResult TrialRun::runOn(Operation *op, Pass &pass, PassManager &manager) {
  // Under --harden-report-only nothing is repaired, and nothing stops a pass.
  bool reportsOnly = engine.rules.getSettings().reportOnly;
  auto check = [&] {
    Preparation preparation;
    std::vector<Entry> entries = checkAndRepair(engine, pass, op, preparation);
    llvm::erase_if(entries, [&](const Entry &entry) {
      return entry.finding.getSeverity() == DiagnosticSeverity::Remark &&
             !reportsOnly;
    });
    return entries;
  };
  auto stopsPass = [&](const Entry &entry) {
    return offends(entry) && !entry.onlyExplains;
  };

  // What only explains a failure counts if the pass does fail.
  std::vector<Entry> entries = check();
  if (llvm::any_of(entries, offends) && llvm::none_of(entries, stopsPass) &&
      succeeded(runOrRestore(op, manager, entries)))
    return success();
  report(entries);
  if (llvm::none_of(entries, offends))
    return runAndReport(op, pass, manager);

  if (failed(replaceOffenders(entries, op)) || llvm::any_of(check(), stopsPass))
    return failure();
  return runAndReport(op, pass, manager);
}

/// Runs the pass in silence. If it fails, `op` gets its old contents back, and
/// `entries` refer to those.
LogicalResult TrialRun::runOrRestore(Operation *op, PassManager &manager,
                                     MutableArrayRef<Entry> entries) {
  IRMapping mapping;
  OwningOpRef<Operation *> backup = op->clone(mapping);
  SuppressDiagnostics quiet(op->getContext());
  if (succeeded(manager.run(op)))
    return success();

  op->setAttrs(backup->getAttrDictionary());
  for (auto [region, old] : llvm::zip(op->getRegions(), backup->getRegions()))
    region.takeBody(old);
  for (Entry &entry : entries)
    if (entry.op != op)
      entry.op = mapping.lookupOrDefault(entry.op);
  return failure();
}

/// The errors of the pass are the user's, unless stand-ins may be their cause.
LogicalResult TrialRun::runAndReport(Operation *op, Pass &pass,
                                     PassManager &manager) {
  auto interruptAtStandIn = [](Operation *nested) {
    return isStandIn(nested) ? WalkResult::interrupt() : WalkResult::advance();
  };
  bool isQuiet = engine.rules.getSettings().reportOnly ||
                 (hasFailed && op->walk(interruptAtStandIn).wasInterrupted());
  bool hasError = false;
  {
    ThreadDiagnosticHandler filter(op->getContext(), [&](Diagnostic &diag) {
      bool isError = diag.getSeverity() == DiagnosticSeverity::Error;
      hasError |= isError;
      return success(isQuiet || !isError);
    });
    if (succeeded(manager.run(op)))
      return success();
  }
  if (!isQuiet && !hasError)
    emitError(op->getLoc())
        << "'" << getDisplayName(pass) << "' fails on this '" << op->getName()
        << "' without a message";
  hasFailed |= !isQuiet;
  return failure();
}

void TrialRun::report(ArrayRef<Entry> entries) {
  SmallVector<const Finding *> findings;
  for (const Entry &entry : entries)
    if (!hasFailed || !isStandIn(entry.op))
      findings.push_back(&entry.finding);
  hasFailed |= failed(engine.rules.getReporter().report(findings, root));
}

namespace {
class LegalityPass : public harden::impl::HardenLegalityPassBase<LegalityPass> {
public:
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    registerOpHooks(registry);
    OpPassManager parsed;
    if (succeeded(parseTargets(parsed, llvm::nulls())))
      parsed.getDependentDialects(registry);
  }

  LogicalResult initialize(MLIRContext *context) override {
    std::string error;
    llvm::raw_string_ostream errors(error);
    if (failed(parseTargets(targets, errors)))
      return emitError(UnknownLoc::get(context))
             << "harden-legality " << StringRef(error).trim();
    forEachPass(targets, [&](Pass &target) {
      (void)loadCreatedDialects(Engine::get(context), target.getArgument(),
                                context);
    });
    return success();
  }

  void runOnOperation() override {
    if (failed(TrialRun(getOperation()).run(targets)))
      signalPassFailure();
    markAllAnalysesPreserved();
  }

private:
  LogicalResult parseTargets(OpPassManager &pipeline,
                             raw_ostream &errors) const {
    if (passNames.empty()) {
      errors << "needs the passes to check for, as in "
                "harden-legality{for=tosa-to-linalg}";
      return failure();
    }
    pipeline = OpPassManager(OpPassManager::Nesting::Implicit);
    for (const std::string &name : passNames) {
      std::string reason;
      llvm::raw_string_ostream reasons(reason);
      if (failed(parsePassPipeline(name, pipeline, reasons))) {
        errors << "cannot check for '" << name << "': " << reason;
        return failure();
      }
    }
    return success();
  }

  /// Holds the passes to check for. Copies of them run.
  OpPassManager targets;
};
} // namespace
