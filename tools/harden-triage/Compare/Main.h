//===- Main.h - A program that shows a difference ---------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_MAIN_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_MAIN_H

#include "Compare/Blame.h"

namespace mlir::harden::triage {

/// Returns each argument of the call that shows `miscompile`, with its type. Of
/// a large one it gives the first elements.
std::vector<std::string> describeArguments(const Miscompile &miscompile,
                                           const RunOptions &options);

struct Standalone {
  std::string text;
  /// What `@main` does before and after the passes, if it differs. It may not,
  /// since the passes see `@main` too.
  std::optional<Difference> difference;
};

/// Returns the program of `miscompile` with a `@main` that makes the call and
/// prints the value that differs.
Standalone addMain(Comparer &comparer, const Pipeline &pipeline,
                   const Miscompile &miscompile);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_MAIN_H
