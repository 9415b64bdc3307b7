//===- Reporter.cpp - Where findings go -----------------------------------===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Reporter.h"
#include "mlir/IR/Operation.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace mlir::harden;

std::string harden::getFullMessage(const Finding &finding) {
  return (finding.getMessage() + " [" + finding.getRule().getId() + "]").str();
}

bool Reporter::isBlocking(const Finding &finding) const {
  return finding.getSeverity() == DiagnosticSeverity::Error &&
         (!settings.reportOnly ||
          finding.getRule().getKind() == RuleKind::Guard);
}

void Reporter::emit(const Finding &finding) const {
  if (finding.getSeverity() == DiagnosticSeverity::Remark && !settings.remarks)
    return;
  Location loc = finding.getLocation();
  InFlightDiagnostic diag =
      loc->getContext()->getDiagEngine().emit(loc, finding.getSeverity());
  diag << getFullMessage(finding);
  if (settings.verifyDiagnostics)
    return;
  for (const Diagnostic &note : finding.getNotes())
    diag.attachNote(note.getLocation()) << note.str();
  if (!finding.getPass().empty() &&
      llvm::is_contained(
          {RuleKind::Guard, RuleKind::Invariant, RuleKind::Strict},
          finding.getRule().getKind()))
    diag.attachNote() << "found in the output of '" << finding.getPass() << "'";
  if (!finding.getRemedy().empty())
    diag.attachNote() << finding.getRemedy();
}

LogicalResult Reporter::report(ArrayRef<const Finding *> findings,
                               Operation *root) {
  ReportId id = ++lastReport;
  bool blocked = false;
  for (const Finding *finding : findings) {
    if (isBlocking(*finding)) {
      if (settings.listener)
        deliver(*finding, root, listenerOnly);
      emit(*finding);
      blocked = true;
    } else if ((settings.listener || settings.remarks || settings.reportOnly ||
                finding->getSeverity() != DiagnosticSeverity::Remark) &&
               !isMuted(root)) {
      deliver(*finding, root, id);
    }
  }
  return failure(blocked);
}

void Reporter::tellListener(const Finding &finding, Operation *root) {
  if (settings.listener && !isMuted(root))
    deliver(finding, root, listenerOnly);
}

void Reporter::mute(Operation *copy) {
  std::scoped_lock lock(mutex);
  muted.push_back(copy);
}

void Reporter::unmute(Operation *copy) {
  std::scoped_lock lock(mutex);
  llvm::erase(muted, copy);
}

bool Reporter::isMuted(Operation *root) {
  std::scoped_lock lock(mutex);
  return root && llvm::any_of(muted, [&](Operation *copy) {
           return copy->isAncestor(root);
         });
}

void Reporter::deliver(const Finding &finding, Operation *root, ReportId id) {
  auto key = std::make_tuple(&finding.getRule(),
                             Attribute(LocationAttr(finding.getLocation())),
                             llvm::xxh3_64bits(finding.getMessage()));
  std::unique_lock lock(mutex);
  if (id != listenerOnly && firstReports.lookup_or(key, id) != id)
    return;
  if (OrderedScope *scope = findScope(root)) {
    Location placeholder = scope->hold(finding, id);
    lock.unlock();
    placeholder->getContext()->getDiagEngine().emit(placeholder,
                                                    DiagnosticSeverity::Remark);
    return;
  }
  if (id != listenerOnly)
    firstReports.try_emplace(key, id);
  lock.unlock();

  if (settings.listener)
    settings.listener(finding);
  if (id == listenerOnly)
    return;
  if (!settings.reportOnly)
    emit(finding);
  else if (!settings.listener && !settings.verifyDiagnostics)
    emit(finding.clone(DiagnosticSeverity::Warning));
}

/// Returns the innermost scope around `root` that is on another thread.
Reporter::OrderedScope *Reporter::findScope(Operation *root) const {
  // A pass that has not been stopped may crash, and what is held would be lost.
  if (settings.reportOnly || scopes.empty())
    return nullptr;
  uint64_t thread = llvm::get_threadid();
  for (Operation *op = root; op; op = op->getParentOp())
    if (OrderedScope *scope = scopes.lookup(op);
        scope && scope->thread != thread)
      return scope;
  return nullptr;
}

//===----------------------------------------------------------------------===//
// OrderedScope
//===----------------------------------------------------------------------===//

Reporter::OrderedScope::OrderedScope(Reporter &reporter, Operation *op)
    : reporter(reporter), op(op), thread(llvm::get_threadid()),
      handler(op->getContext(),
              [this](Diagnostic &diag) { return receive(diag); }) {
  std::scoped_lock lock(reporter.mutex);
  outer = std::exchange(reporter.scopes[op], this);
}

Reporter::OrderedScope::~OrderedScope() {
  std::scoped_lock lock(reporter.mutex);
  if (outer)
    reporter.scopes[op] = outer;
  else
    reporter.scopes.erase(op);
}

/// Keeps a copy of `finding`, and returns a location that points at it.
Location Reporter::OrderedScope::hold(const Finding &finding, ReportId id) {
  held.push_back({this, finding.clone(finding.getSeverity()), id});
  return OpaqueLoc::get(&held.back(), finding.getLocation());
}

LogicalResult Reporter::OrderedScope::receive(Diagnostic &diag) {
  auto *entry =
      OpaqueLoc::getUnderlyingLocationOrNull<HeldFinding *>(diag.getLocation());
  if (!entry || entry->scope != this)
    return failure();
  reporter.deliver(entry->finding, op->getParentOp(), entry->id);
  return success();
}
