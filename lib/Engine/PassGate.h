//===- PassGate.h - Decide what is done around each pass --------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_ENGINE_PASSGATE_H
#define MLIR_HARDEN_LIB_ENGINE_PASSGATE_H

#include "Engine/PassRun.h"

#include <atomic>
#include <mutex>

namespace mlir::harden {

/// Is handed each pass of one context by the action handler, on the pass's
/// thread. Instrumentation could not do its work: that runs under one lock for
/// all threads, and after the manager's own verification.
class PassGate {
public:
  explicit PassGate(Engine &engine) : engine(engine) {}

  /// Calls `action`, which runs `pass`, unless the pass is refused.
  void run(Pass &pass, function_ref<void()> action);

  /// Says that an instrumented manager is about to run `pass`, and that it is
  /// done with it.
  void enter(Pass &pass, Protection protection);
  void leave(Pass &pass);

  /// Protects the passes of every manager, for a caller that can reach none.
  void protectAll(Protection protection) { fallback = protection; }

  /// Says that the IR has been verified, and is about to go through one manager
  /// that verifies after each pass.
  void assumeValid() { isInputValid = isVerified = true; }
  /// Returns whether each part of that IR has been verified since the last pass
  /// on it.
  bool isAllVerified() const { return isVerified; }

  /// Warns, once, of each pass that a rule expects but that is neither
  /// registered nor in `pipeline`.
  void reportUnknownPasses(MLIRContext *context, OpPassManager &pipeline);

private:
  Protection getProtection(const PassRun &run);

  Engine &engine;
  std::mutex mutex;
  /// Each thread has its own copy of a pass.
  llvm::SmallDenseMap<Pass *, Protection> entered;
  /// The ops of a nested pipeline whose last pass so far was not verified.
  DenseSet<Operation *> unverifiedChildren;
  Protection fallback = Protection::Vetoes;
  bool isInputValid = false;
  std::atomic<bool> isVerified = false, hasReportedPasses = false;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_ENGINE_PASSGATE_H
