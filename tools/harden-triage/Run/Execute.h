//===- Execute.h - Running jobs in child processes --------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_EXECUTE_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_EXECUTE_H

#include "Common/Process.h"
#include "Run/Job.h"

namespace mlir::harden::triage {

/// Runs jobs through `harden-triage execute`.
struct Executor {
  /// Fails if a library of `options` cannot be loaded. The libraries of MLIR's
  /// runner are added to them.
  static llvm::Expected<Executor> create(RunOptions options, Caps caps);

  /// Returns a result for each job, from as few processes as their faults
  /// allow.
  std::vector<RunResult> run(ArrayRef<RunJob> jobs) const;

  RunOptions options;
  Caps caps;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_EXECUTE_H
