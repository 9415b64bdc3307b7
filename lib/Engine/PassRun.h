//===- PassRun.h - One pass at work on one op -------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_ENGINE_PASSRUN_H
#define MLIR_HARDEN_LIB_ENGINE_PASSRUN_H

#include "Compat/Passes.h"
#include "Core/CheckRun.h"
#include "llvm/Support/Threading.h"

#include <mutex>
#include <optional>
#include <vector>

namespace mlir::harden {
class Engine;

/// How much is done around a pass.
enum class Protection : uint8_t {
  /// Only its rewrites are watched, as those of any code are.
  Vetoes,
  /// Its preconditions are checked too. A manager that a gated pass has made
  /// for itself gets no more, as it may leave the IR invalid for a while.
  Preconditions,
  /// So are the postconditions that do not look at the ops.
  Unverified,
  /// So are the others, and hardened verification follows.
  Verified,
};

/// Lives while a pass runs on an op, and can be found from all ops within.
class PassRun {
public:
  PassRun(Engine &engine, Pass &pass);
  PassRun(const PassRun &) = delete;
  PassRun &operator=(const PassRun &) = delete;
  ~PassRun();

  /// Calls `runPass`, with the checks that `level` asks for around it. Fails if
  /// one of those does. `isInputValid` says that the pipeline's input has been
  /// verified.
  LogicalResult run(function_ref<void()> runPass, Protection level,
                    bool isInputValid);

  Pass &getPass() const { return pass; }
  Operation *getOperation() const { return op; }
  /// Returns the pass within which this one runs, or null.
  const PassRun *getParent() const { return parent; }
  Protection getProtection() const { return protection; }
  /// Returns whether hardened verification has followed the pass.
  bool hasVerifiedResult() const { return isResultVerified; }
  bool isOnThisThread() const { return thread == llvm::get_threadid(); }

  /// Returns the value of an option of the pass. This is thread-safe.
  StringRef getOption(StringRef name);
  /// Returns what vetoes have worked out on the pass's own thread.
  DenseMap<TypeID, std::shared_ptr<void>> &getVetoCaches() {
    return vetoCaches;
  }

private:
  /// Returns whether a pass has started the pipeline that this one is in.
  bool isDynamic() const;
  LogicalResult runAdaptor(function_ref<void()> runPipelines);
  void runObserved(function_ref<void()> runPass,
                   ArrayRef<Finding> explanations);
  void observeError(Diagnostic &error, ArrayRef<Finding> explanations);
  void explain(Diagnostic &error, const Finding &reason) const;
  LogicalResult checkResult(bool mayHaveChanged, bool isInputValid);

  Engine &engine;
  Pass &pass;
  PassExecution execution;
  Operation *op;
  const PassRun *parent;
  uint64_t thread = llvm::get_threadid();
  Protection protection = Protection::Vetoes;
  bool isResultVerified = false, hasSeenRefusal = false;
  std::optional<Location> firstError;

  std::once_flag hasOptions;
  llvm::StringMap<std::string> options;
  DenseMap<TypeID, std::shared_ptr<void>> vetoCaches;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_ENGINE_PASSRUN_H
