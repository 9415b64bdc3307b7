//===- PassRun.cpp - One pass at work on one op ---------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine/PassRun.h"
#include "Core/EngineRules.h"
#include "Core/PassOptions.h"
#include "Engine/Engine.h"
#include "Engine/Prepare.h"
#include "Engine/Verification.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;
using namespace mlir::harden;

PassRun::PassRun(Engine &engine, Pass &pass)
    : engine(engine), pass(pass), execution(pass), op(execution.getOperation()),
      parent(engine.passes.find(op)) {
  engine.passes.add(op, this);
}

PassRun::~PassRun() { engine.passes.remove(op); }

bool PassRun::isDynamic() const {
  return parent && (!isAdaptor(parent->pass) || parent->isDynamic());
}

StringRef PassRun::getOption(StringRef name) {
  std::call_once(hasOptions, [&] { options = getPassOptions(pass); });
  auto it = options.find(name);
  return it == options.end() ? StringRef() : it->second;
}

/// Does for the nested passes what cannot be done once their threads run.
LogicalResult PassRun::runAdaptor(function_ref<void()> runPipelines) {
  Reporter::OrderedScope order(engine.rules.getReporter(), op);
  std::optional<SymbolCache::Shared> symbols;
  if (op->hasTrait<OpTrait::SymbolTable>())
    symbols.emplace(op);

  engine.checkedOps.clear();
  bool isRefused = false;
  for (OpPassManager &pipeline : getNestedPipelines(pass)) {
    forEachPass(pipeline, [&](Pass &nested) {
      (void)loadCreatedDialects(engine, nested.getArgument(), op->getContext());
    });
    for (Pass &nested : pipeline.getPasses())
      if (const PassChecks *checks =
              engine.rules.getPassChecks(nested.getArgument())) {
        CheckRun run(engine.rules, op, &nested);
        run.run(checks->preconditions.getParentChecks(), op);
        isRefused |= failed(run.report());
      }
  }
  if (!isRefused)
    runPipelines();
  return failure(isRefused);
}

LogicalResult PassRun::run(function_ref<void()> runPass, Protection level,
                           bool isInputValid) {
  protection = level;
  if (protection == Protection::Vetoes) {
    runPass();
    return success();
  }
  if (isAdaptor(pass))
    return runAdaptor(runPass);

  // The reasons for "failed to legalize" are worked out beforehand, as the IR
  // is half converted when the pass says so.
  FailureOr<Preparation> preparation = prepareFor(engine, pass, op);
  if (failed(preparation))
    return failure();
  if (preparation->hasChanged)
    execution.invalidateAnalyses();
  if (llvm::none_of(preparation->lateRepairs, [](const Repair &repair) {
        return repair.time == Repair::InsteadOfPass;
      }))
    runObserved(runPass, preparation->explanations);
  if (execution.hasFailed())
    return success();
  // The pass has ignored the failure of a pipeline of its own.
  if (hasSeenRefusal)
    return failure();

  for (const Repair &repair : preparation->lateRepairs)
    if (repair.time == Repair::AfterPass) {
      IRRewriter rewriter(op->getContext());
      repair.rewrite(op, rewriter);
      execution.preserveNothing();
    }
  if (protection == Protection::Preconditions)
    return success();
  return checkResult(preparation->hasChanged || !execution.preservesAll(),
                     isInputValid);
}

void PassRun::runObserved(function_ref<void()> runPass,
                          ArrayRef<Finding> explanations) {
  const PassChecks *checks = engine.rules.getPassChecks(pass.getArgument());
  const Settings &settings = engine.rules.getSettings();
  ThreadDiagnosticHandler observer(op->getContext(), [&](Diagnostic &diag) {
    if (diag.getSeverity() != DiagnosticSeverity::Error)
      return failure();
    if (checks && llvm::is_contained(checks->harmlessErrors, diag.str()))
      return failure(settings.verifyDiagnostics || settings.reportOnly);
    observeError(diag, explanations);
    return failure();
  });
  // A pass on a module may hand its functions to other threads.
  std::optional<Reporter::OrderedScope> order;
  if (op->hasTrait<OpTrait::SymbolTable>())
    order.emplace(engine.rules.getReporter(), op);
  std::optional<SymbolCache::Shared> symbols;
  if (checks && checks->keepsSymbols) {
    symbols.emplace(op);
    // Its pipelines may run on threads, and show only in its options.
    for (const auto &[option, value] : getPassOptions(pass))
      for (StringRef name : engine.rules.getAllPassChecks().keys())
        if (StringRef(value).contains(name))
          (void)loadCreatedDialects(engine, name, op->getContext());
  }
  runPass();
}

/// Returns the one of `explanations` that is about the op of `error`, or null.
/// Several ops can have one location, so the names of the ops are compared too.
static const Finding *findReason(ArrayRef<Finding> explanations,
                                 const Diagnostic &error) {
  const Finding *first = nullptr;
  for (const Finding &reason : explanations) {
    bool isHere = reason.getLocation() == error.getLocation();
    if (!isHere && !isa<UnknownLoc>(error.getLocation()))
      continue;
    if (StringRef(error.str())
            .contains(StringRef(reason.getMessage()).split(' ').first))
      return &reason;
    if (isHere && !first)
      first = &reason;
  }
  return first;
}

void PassRun::observeError(Diagnostic &error, ArrayRef<Finding> explanations) {
  if (!firstError)
    firstError = error.getLocation();
  std::string message = error.str();
  if (StringRef id = StringRef(message).rsplit(" [").second;
      id.consume_back("]"))
    hasSeenRefusal |= engine.rules.lookup(id) != nullptr;
  if (const Finding *reason = findReason(explanations, error))
    explain(error, *reason);
}

/// Adds `reason` to an error of stock's, as notes.
void PassRun::explain(Diagnostic &error, const Finding &reason) const {
  engine.rules.getReporter().tellListener(reason, op);
  const Settings &settings = engine.rules.getSettings();
  if (settings.verifyDiagnostics || (settings.reportOnly && settings.listener))
    return;
  error.attachNote() << getFullMessage(reason);
  for (const Diagnostic &note : reason.getNotes())
    error.attachNote(note.getLocation()) << note.str();
  if (!reason.getRemedy().empty())
    error.attachNote() << reason.getRemedy();
}

LogicalResult PassRun::checkResult(bool mayHaveChanged, bool isInputValid) {
  const RuleSet &rules = engine.rules;
  bool verifies = mayHaveChanged && protection == Protection::Verified;
  // Around the op of a dynamic pipeline, its pass may have changed anything.
  std::optional<uint64_t> state =
      verifies && !isDynamic() ? engine.checkedOps.getState(op) : std::nullopt;
  bool isChecked = state && engine.checkedOps.contains(op, *state);

  CheckRun postconditions(rules, op, &pass);
  if (!rules.getSettings().verifyDiagnostics)
    postconditions.setPassError(firstError);
  if (verifies && !isChecked)
    postconditions.walk(rules.getPostconditions());
  else
    postconditions.run(rules.getPostconditions().getRootChecks(), op);
  if (failed(postconditions.report()))
    return failure();
  if (!verifies)
    return success();

  auto blamePass = [&](Diagnostic &error) {
    if (!rules.isActive(invalidOutputRule, op))
      return;
    Finding finding(invalidOutputRule, error.getLocation(),
                    DiagnosticSeverity::Error, getDisplayName(pass));
    finding << "this is the output of '" << getDisplayName(pass) << "'";
    // A pass that starts a pipeline need not have left the IR valid.
    if (isInputValid && !isDynamic())
      finding << ", whose input was valid";
    explain(error, finding);
  };
  Verification verification(engine, op, &pass);
  if (failed(isChecked ? verification.verifyAsStock(blamePass)
                       : verification.run(blamePass)))
    return failure();
  if (state)
    engine.checkedOps.insert(op, *state);
  execution.skipVerification();
  isResultVerified = true;
  return success();
}
