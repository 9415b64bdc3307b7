//===- PassRun.h - One guarded run of one pass ------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_LIB_ENGINE_PASSRUN_H
#define MLIR_HARDEN_LIB_ENGINE_PASSRUN_H

#include "Core/CheckRun.h"
#include "Engine/Folding/Hiding.h"
#include "Engine/Prepare.h"
#include "Engine/Reasons.h"
#include "Engine/Verification.h"
#include "Support/ThreadDiagnostics.h"
#include "mlir/Pass/Pass.h"

#include <optional>

namespace mlir::harden {

/// Returns the state of `pass`, which is running.
mlir::detail::PassExecutionState &getExecutionState(Pass &pass);

inline bool hasFailed(Pass &pass) {
  return getExecutionState(pass).irAndPassFailed.getInt();
}

/// What happens around one pass on one op. All of it runs on the pass's thread.
class PassRun {
public:
  PassRun(Pass &pass, Operation *op);

  /// Checks the preconditions. If that fails, the pass must not run.
  LogicalResult begin();
  /// Returns whether a repair has the pass skipped.
  bool isSkipped() const { return late.skipsPass; }
  /// Checks them again on the ops whose operands are `hidden`: an op whose fold
  /// is skipped meets the pass's patterns after all.
  LogicalResult checkAgain(const HiddenOperands &hidden);

  /// Runs the look-ahead, for a pass that `runWithVetoes` cannot wrap. If that
  /// fails, the pass must not run.
  LogicalResult lookAhead();
  /// Follows the pass, whether that has succeeded or failed.
  void end();
  /// Checks what the pass has made, after it has succeeded: its postconditions
  /// and, with `verify`, hardened verification.
  Verdict checkResult(bool verify);

private:
  void observe(Diagnostic &diag);

  Pass &pass;
  Operation *op;
  const RuleSet &rules;
  /// Null if no rule concerns the pass.
  const PassChecks *checks;

  /// Why the pass will fail to legalize an op. This is worked out beforehand,
  /// as the IR is half converted when the pass says so.
  std::vector<Finding> explanations;
  LateRepairs late;
  std::optional<Reasons> reasons;

  std::optional<HiddenOperands> hidden;
  std::optional<Location> firstError;
  std::optional<ThreadDiagnosticHandler> observer;
  std::optional<Reporter::Relay> relay;
  std::optional<SymbolCache::Shared> symbols;
};

} // namespace mlir::harden

#endif // MLIR_HARDEN_LIB_ENGINE_PASSRUN_H
