//===- Reporter.h - Where findings go ---------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_CORE_REPORTER_H
#define MLIR_HARDEN_LIB_CORE_REPORTER_H

#include "mlir-harden/Core/Settings.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/DenseMap.h"

#include <atomic>
#include <list>
#include <mutex>

namespace mlir::harden {

/// Takes the findings of one context to its diagnostics and its listener, in
/// the same order with threads and without. It is thread-safe.
class Reporter {
public:
  class OrderedScope;

  explicit Reporter(const Settings &settings) : settings(settings) {}

  /// Returns whether `finding` makes verification or a pass fail.
  bool isBlocking(const Finding &finding) const;

  /// Gives `findings` to the listener and emits them, and fails if one blocks.
  /// They were found at or under `root`, which is null before there is IR. A
  /// finding that does not block stays in the IR and is found again after the
  /// next pass, so it is dropped if an earlier call has reported it.
  LogicalResult report(ArrayRef<const Finding *> findings, Operation *root);

  /// Gives `finding` to the listener alone.
  void tellListener(const Finding &finding, Operation *root);

  /// Between these calls, only what blocks is reported at or under `copy`,
  /// which is scratch IR: the user's is neither repaired nor rewritten.
  void mute(Operation *copy);
  void unmute(Operation *copy);

  /// Lets every finding be reported again.
  void forget() { firstReports.clear(); }

private:
  /// Identifies one call of `report`, counting from 1.
  using ReportId = uint64_t;
  static constexpr ReportId listenerOnly = 0;

  void deliver(const Finding &finding, Operation *root, ReportId id);
  bool isMuted(Operation *root);
  OrderedScope *findScope(Operation *root) const;
  void emit(const Finding &finding) const;

  const Settings &settings;
  std::atomic<ReportId> lastReport = listenerOnly;

  std::mutex mutex;
  /// The call that first reported each rule, location and hash of a message.
  DenseMap<std::tuple<const Rule *, Attribute, uint64_t>, ReportId>
      firstReports;
  DenseMap<Operation *, OrderedScope *> scopes;
  SmallVector<Operation *, 0> muted;
};

/// Puts the findings of other threads in source order, while a pass on `op` may
/// hand the ops within it to those threads.
///
/// MLIR's `ParallelDiagnosticHandler` already does that for diagnostics: it
/// holds them back, and emits them on this thread in order. So a finding of
/// another thread is stored here, and an empty diagnostic that points at it is
/// emitted in its place. The finding is delivered when that diagnostic arrives.
class Reporter::OrderedScope {
public:
  OrderedScope(Reporter &reporter, Operation *op);
  OrderedScope(const OrderedScope &) = delete;
  OrderedScope &operator=(const OrderedScope &) = delete;
  ~OrderedScope();

private:
  friend class Reporter;

  struct HeldFinding {
    OrderedScope *scope;
    Finding finding;
    ReportId id;
  };

  Location hold(const Finding &finding, ReportId id);
  LogicalResult receive(Diagnostic &diag);

  Reporter &reporter;
  Operation *op;
  uint64_t thread;
  /// The scope of an enclosing pass on the same op.
  OrderedScope *outer = nullptr;
  /// Guarded by the reporter's mutex.
  std::list<HeldFinding> held;
  ScopedDiagnosticHandler handler;
};

/// Returns the message of `finding` as users see it, which ends in the id.
std::string getFullMessage(const Finding &finding);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_CORE_REPORTER_H
