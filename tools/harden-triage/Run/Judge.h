//===- Judge.h - Comparing versions of a function ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_JUDGE_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_JUDGE_H

#include "Run/Jit.h"
#include "Run/Job.h"

namespace mlir::harden::triage {

/// Runs the original of `job` on many arguments, and each version on those for
/// which the original's behavior is defined.
RunResult judge(Jit &jit, const RunJob &job, const RunOptions &options);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_RUN_JUDGE_H
