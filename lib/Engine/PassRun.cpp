//===- PassRun.cpp - One guarded run of one pass --------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine/PassRun.h"
#include "Engine/Folding/GuardedPass.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;
using namespace mlir::harden;

mlir::detail::PassExecutionState &harden::getExecutionState(Pass &pass) {
  // Only a subclass can name the protected accessor.
  struct Access : Pass {
    using Pass::getPassState;
  };
  return (pass.*&Access::getPassState)();
}

PassRun::PassRun(Pass &pass, Operation *op)
    : pass(pass), op(op), rules(RuleSet::get(op->getContext())),
      checks(rules.getPassChecks(pass.getArgument())) {}

LogicalResult PassRun::begin() {
  if (checks) {
    bool changed = false;
    FailureOr<std::vector<Finding>> found =
        prepareFor(pass, op, changed, &late);
    if (failed(found))
      return failure();
    explanations = std::move(*found);
    reasons.emplace(llvm::to_vector_of<const Finding *>(
        llvm::make_pointer_range(explanations)));
  }

  observer.emplace(op->getContext(), [this](Diagnostic &diag) {
    observe(diag);
    return failure();
  });
  // A pass on a module may run pipelines on its functions, as the inliner does.
  if (op->hasTrait<OpTrait::SymbolTable>())
    relay.emplace(rules.getReporter(), op);
  // The inliner erases no symbol until its last pipeline has run.
  if (pass.getArgument() == "inline" && RuleSet::knowsUpstreamPasses())
    symbols.emplace(op);
  return success();
}

LogicalResult PassRun::checkAgain(const HiddenOperands &covered) {
  if (!checks || covered.getUsers().empty())
    return success();
  CheckRun preconditions(rules, op, &pass);
  for (Operation *user : covered.getUsers())
    preconditions.run(checks->preconditions.lookup(user->getName()), user);
  SmallVector<const Finding *> findings;
  std::vector<CheckRun::Entry> entries = preconditions.takeEntries();
  for (const CheckRun::Entry &entry : entries)
    if (!entry.onlyExplains)
      findings.push_back(&entry.finding);
  return rules.getReporter().report(findings, op);
}

LogicalResult PassRun::lookAhead() {
  if (failed(hideVetoedRewrites(pass, hidden.emplace(op))))
    return failure();
  return checkAgain(*hidden);
}

void PassRun::end() {
  for (const Repair &repair : late.afterPass) {
    IRRewriter rewriter(op->getContext());
    repair.rewrite(op, rewriter);
  }
  symbols.reset();
  relay.reset();
  hidden.reset();
  observer.reset();
}

void PassRun::observe(Diagnostic &diag) {
  if (diag.getSeverity() != DiagnosticSeverity::Error)
    return;
  if (!firstError)
    firstError = diag.getLocation();

  const Finding *reason = reasons ? reasons->find(diag) : nullptr;
  if (!reason)
    return;
  rules.getReporter().tellListener(*reason, op);
  const Settings &settings = rules.getSettings();
  if (settings.verifyDiagnostics || settings.reportOnly)
    return;
  diag.attachNote() << getFullMessage(*reason);
  for (const Diagnostic &note : reason->getNotes())
    diag.attachNote(note.getLocation()) << note.str();
  if (!reason->getRemedy().empty())
    diag.attachNote() << reason->getRemedy();
}

Verdict PassRun::checkResult(bool verify) {
  bool mayHaveChanged = !getExecutionState(pass).preservedAnalyses.isAll();

  CheckRun postconditions(rules, op, &pass);
  if (!rules.getSettings().verifyDiagnostics)
    postconditions.setPassError(firstError);
  if (mayHaveChanged && verify)
    postconditions.walk(rules.getPostconditions());
  else
    postconditions.run(rules.getPostconditions().getRootChecks(), op);
  if (failed(postconditions.report()))
    return Verdict::Unsafe;

  return mayHaveChanged && verify ? runVerification(op, &pass) : Verdict::Valid;
}
