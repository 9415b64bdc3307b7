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
  Batch batch = ++lastBatch;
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
      deliver(*finding, root, batch);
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

void Reporter::deliver(const Finding &finding, Operation *root, Batch batch) {
  auto key = std::make_tuple(&finding.getRule(),
                             Attribute(LocationAttr(finding.getLocation())),
                             llvm::xxh3_64bits(finding.getMessage()));
  std::unique_lock lock(mutex);
  if (batch != listenerOnly && firstReports.lookup_or(key, batch) != batch)
    return;
  if (Relay *relay = findRelay(root)) {
    Location ticket = relay->hold(finding, batch);
    lock.unlock();
    ticket->getContext()->getDiagEngine().emit(ticket,
                                               DiagnosticSeverity::Remark);
    return;
  }
  if (batch != listenerOnly)
    firstReports.try_emplace(key, batch);
  lock.unlock();

  if (settings.listener)
    settings.listener(finding);
  if (batch == listenerOnly)
    return;
  if (!settings.reportOnly)
    emit(finding);
  else if (!settings.listener && !settings.verifyDiagnostics)
    emit(finding.clone(DiagnosticSeverity::Warning));
}

/// Returns the innermost relay around `root` that is on another thread.
Reporter::Relay *Reporter::findRelay(Operation *root) const {
  // A pass that has not been stopped may crash, and what is held would be lost.
  if (settings.reportOnly || relays.empty())
    return nullptr;
  uint64_t thread = llvm::get_threadid();
  for (Operation *op = root; op; op = op->getParentOp())
    if (Relay *relay = relays.lookup(op); relay && relay->thread != thread)
      return relay;
  return nullptr;
}

//===----------------------------------------------------------------------===//
// Relay
//===----------------------------------------------------------------------===//

Reporter::Relay::Relay(Reporter &reporter, Operation *op)
    : reporter(reporter), op(op), thread(llvm::get_threadid()),
      handler(op->getContext(),
              [this](Diagnostic &diag) { return receive(diag); }) {
  std::scoped_lock lock(reporter.mutex);
  outer = std::exchange(reporter.relays[op], this);
}

Reporter::Relay::~Relay() {
  std::scoped_lock lock(reporter.mutex);
  if (outer)
    reporter.relays[op] = outer;
  else
    reporter.relays.erase(op);
}

/// Keeps a copy of `finding`, and returns a location that points at it.
Location Reporter::Relay::hold(const Finding &finding, Batch batch) {
  held.push_back({this, finding.clone(finding.getSeverity()), batch});
  return OpaqueLoc::get(&held.back(), finding.getLocation());
}

LogicalResult Reporter::Relay::receive(Diagnostic &diag) {
  auto *entry =
      OpaqueLoc::getUnderlyingLocationOrNull<Held *>(diag.getLocation());
  if (!entry || entry->relay != this)
    return failure();
  reporter.deliver(entry->finding, op->getParentOp(), entry->batch);
  return success();
}
