//===- Comparer.h - Programs before and after passes ------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_COMPARER_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_COMPARER_H

#include "Common/Pipelines.h"
#include "Compare/Lowering.h"
#include "Compare/Slices.h"
#include "Run/Execute.h"

namespace mlir::harden::triage {

/// What is tested, and how its results are run.
struct CompareSetup {
  OptTool tool;
  /// Passes of `tool` that both sides go through ahead of the lowering.
  Pipeline preLowering;
  Lowering lowering;
  Executor executor;
};

/// A valid program, and what passes have made of it, all in the generic form.
struct Case {
  std::string original;
  std::vector<Outcome> versions;
  /// The function to compare. With none, each public one is.
  std::optional<FunctionId> only = std::nullopt;
};

/// How the versions of one function compare with it.
struct Compared {
  /// Returns why `version` is neither equal nor different, or nothing.
  StringRef getProblem(size_t version) const;
  /// Returns how `version` differs, or null.
  const Difference *getDifference(size_t version) const;

  FunctionId id;
  /// What the arguments of a trial are made from.
  FunctionType type;
  Hints hints;
  RunResult result;
};

/// Runs programs in batches. It belongs to one thread.
class Comparer {
public:
  explicit Comparer(const CompareSetup &setup);

  /// Returns what `pipeline` makes of each of `programs`, in the generic form.
  std::vector<Outcome> apply(const Pipeline &pipeline,
                             ArrayRef<std::string> programs) const;

  /// Returns, for each case, the functions that it has.
  std::vector<std::vector<Compared>> compare(std::vector<Case> cases);

  /// Compares each of `programs` with what `pipeline` makes of it.
  std::vector<std::vector<Compared>>
  compare(const Pipeline &pipeline, ArrayRef<std::string> programs,
          const std::optional<FunctionId> &only = std::nullopt);

  const CompareSetup &setup;
  MLIRContext context{MLIRContext::Threading::DISABLED};
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_COMPARER_H
