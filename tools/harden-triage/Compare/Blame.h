//===- Blame.h - The first pass that changes values -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_BLAME_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_BLAME_H

#include "Compare/Comparer.h"

namespace mlir::harden::triage {

/// A function whose values a pipeline changes.
struct Miscompile {
  /// In the generic form.
  std::string program;
  Compared function;
  Difference difference;

  /// The steps of the pipeline at which the values change. They are several if
  /// the IR between them cannot be run, and none if the change is one of the
  /// function's type, so that there is no miscompile.
  size_t firstStep = 0, endStep = 0;
};

/// Finds the steps at fault for each of `miscompiles`.
void blame(Comparer &comparer, const Pipeline &pipeline,
           MutableArrayRef<Miscompile> miscompiles);

/// Returns the passes at fault for `miscompile`, without their options.
std::string getBlamedPasses(const Pipeline &pipeline,
                            const Miscompile &miscompile);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_COMPARE_BLAME_H
