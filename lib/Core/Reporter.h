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
  class Relay;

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
  /// Numbers the calls of `report` from 1.
  using Batch = uint64_t;
  static constexpr Batch listenerOnly = 0;

  void deliver(const Finding &finding, Operation *root, Batch batch);
  bool isMuted(Operation *root);
  Relay *findRelay(Operation *root) const;
  void emit(const Finding &finding) const;

  const Settings &settings;
  std::atomic<Batch> lastBatch = listenerOnly;

  std::mutex mutex;
  DenseMap<std::tuple<const Rule *, Attribute, uint64_t>, Batch> firstReports;
  DenseMap<Operation *, Relay *> relays;
  SmallVector<Operation *, 0> muted;
};

/// Lives while a pass on `op` may hand the ops within it to other threads.
///
/// MLIR holds back the diagnostics of those threads, and emits them on this one
/// in the order of the ops. So each of their findings is held here, and sends
/// an empty diagnostic that way, on whose arrival it is delivered.
class Reporter::Relay {
public:
  Relay(Reporter &reporter, Operation *op);
  Relay(const Relay &) = delete;
  Relay &operator=(const Relay &) = delete;
  ~Relay();

private:
  friend class Reporter;

  struct Held {
    Relay *relay;
    Finding finding;
    Batch batch;
  };

  Location hold(const Finding &finding, Batch batch);
  LogicalResult receive(Diagnostic &diag);

  Reporter &reporter;
  Operation *op;
  uint64_t thread;
  /// The relay of an enclosing pass on the same op.
  Relay *outer = nullptr;
  /// Guarded by the reporter's mutex.
  std::list<Held> held;
  ScopedDiagnosticHandler handler;
};

/// Returns the message of `finding` as users see it, which ends in the id.
std::string getFullMessage(const Finding &finding);

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_CORE_REPORTER_H
