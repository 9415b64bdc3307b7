//===- PassGate.cpp - Decide what is done around each pass ----------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine/PassGate.h"
#include "Core/PassOptions.h"
#include "Engine/Engine.h"
#include "mlir-harden/Engine/Instrument.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

#include <map>

using namespace mlir;
using namespace mlir::harden;

void PassGate::enter(Pass &pass, Protection protection) {
  std::scoped_lock lock(mutex);
  entered[&pass] = protection;
}

void PassGate::leave(Pass &pass) {
  std::scoped_lock lock(mutex);
  entered.erase(&pass);
}

Protection PassGate::getProtection(const PassRun &run) {
  std::scoped_lock lock(mutex);
  if (auto it = entered.find(&run.getPass()); it != entered.end())
    return it->second;
  const PassRun *parent = run.getParent();
  if (parent && isAdaptor(parent->getPass()))
    return parent->getProtection();

  // Another pass has started this one, on its own op or on one that it made.
  bool isAlone =
      engine.passes.all([&](const PassRun *other) { return other == &run; });
  if (isAlone || (entered.empty() && fallback == Protection::Vetoes))
    return fallback;
  return Protection::Preconditions;
}

static std::vector<Operation *> getChildren(Operation *op) {
  std::vector<Operation *> children;
  for (Region &region : op->getRegions())
    llvm::append_range(children, llvm::make_pointer_range(region.getOps()));
  return children;
}

void PassGate::run(Pass &pass, function_ref<void()> action) {
  PassRun run(engine, pass);
  const PassRun *parent = run.getParent();
  Operation *op = run.getOperation();
  bool staysVerified = !parent && isVerified && isAdaptor(pass);
  std::vector<Operation *> children;
  if (staysVerified)
    children = getChildren(op);

  if (failed(run.run(action, getProtection(run), isInputValid)))
    PassExecution(pass).fail(action);
  if (!isInputValid)
    return;

  // After an adaptor, the manager verifies the op itself and its symbol uses.
  // That leaves the children, to which some passes add although they may not.
  std::scoped_lock lock(mutex);
  if (!parent) {
    isVerified = run.hasVerifiedResult() ||
                 (staysVerified && unverifiedChildren.empty() &&
                  children == getChildren(op));
    unverifiedChildren.clear();
  } else if (run.hasVerifiedResult()) {
    unverifiedChildren.erase(op);
  } else if (!parent->getParent()) {
    unverifiedChildren.insert(op);
  }
}

void PassGate::reportUnknownPasses(MLIRContext *context,
                                   OpPassManager &pipeline) {
  if (engine.rules.getSettings().verifyDiagnostics ||
      hasReportedPasses.exchange(true))
    return;
  std::map<StringRef, const Rule *> unknown;
  for (const auto &[name, checks] : engine.rules.getAllPassChecks())
    if (checks.expectedBy && !PassInfo::lookup(name))
      unknown[name] = checks.expectedBy;
  forEachPass(pipeline, [&](Pass &pass) { unknown.erase(pass.getArgument()); });
  for (auto [name, rule] : unknown)
    emitWarning(UnknownLoc::get(context))
        << "the rule '" << rule->getId() << "' is bound to the pass '" << name
        << "', but no pass of that name is registered";
}

/// Runs the option rules that need no IR for every pass of `pipeline`, so that
/// none of them runs in vain.
static LogicalResult checkOptions(const RuleSet &rules, OpPassManager &pipeline,
                                  Operation *root) {
  bool isRefused = false;
  forEachPass(pipeline, [&](Pass &pass) {
    const PassChecks *checks = rules.getPassChecks(pass.getArgument());
    if (!checks)
      return;
    // Each is reported on its own, as a run gives the root only one error.
    CheckRun run(rules, root, &pass);
    for (const Binding *binding : checks->preconditions.getRootChecks())
      if (binding->state->rule->getKind() == RuleKind::Option) {
        run.run(binding, root);
        isRefused |= failed(run.report());
      }
  });
  return failure(isRefused);
}

namespace {
/// Tells the gate which passes belong to an instrumented manager.
class GateInstrumentation : public PassInstrumentation {
public:
  GateInstrumentation(PassManager &pm, Engine &engine, Protection protection)
      : pm(pm), engine(engine), protection(protection) {}

  void runBeforePass(Pass *pass, Operation *op) override {
    if (engine.passes.empty())
      engine.install();
    engine.gate.enter(*pass, protection);
    if (pass != &*pm.begin())
      return;
    engine.checkedOps.clear();
    engine.gate.reportUnknownPasses(op->getContext(), pm);
    if (failed(checkOptions(engine.rules, pm, op)))
      signalPassFailure(pass);
  }

  void runAfterPass(Pass *pass, Operation *op) override {
    engine.gate.leave(*pass);
    if (!engine.handlesActions()) {
      engine.reportLostHandler(op);
      signalPassFailure(pass);
    }
  }

  void runAfterPassFailed(Pass *pass, Operation *) override {
    engine.gate.leave(*pass);
  }

private:
  PassManager &pm;
  Engine &engine;
  Protection protection;
};
} // namespace

void harden::instrument(PassManager &pm, bool verifyEach) {
  Engine &engine = Engine::get(pm.getContext());
  if (engine.passes.empty())
    engine.install();
  pm.enableVerifier(verifyEach);
  pm.addInstrumentation(std::make_unique<GateInstrumentation>(
      pm, engine, verifyEach ? Protection::Verified : Protection::Unverified));
}
