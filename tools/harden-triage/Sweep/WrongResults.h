//===- WrongResults.h - Mutants whose values change -------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_WRONGRESULTS_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_WRONGRESULTS_H

#include "Compare/Comparer.h"
#include "Sweep/Reduce.h"

namespace mlir::harden::triage {

/// How the values of one mutant fare in pipelines.
struct ValueVerdict {
  /// The pipelines after which some function of it was compared.
  unsigned numCompared = 0;
  SmallVector<std::pair<const Pipeline *, Symptom>, 0> symptoms;
};

/// A pipeline, and the range of a list of mutants that is to go through it.
struct PipelineTask {
  Pipeline pipeline;
  size_t begin, end;
};

/// Runs each of the valid `mutants` before and after those pipelines of `tasks`
/// that concern it.
std::vector<ValueVerdict> compareValues(const CompareSetup &setup,
                                        ArrayRef<PipelineTask> tasks,
                                        ArrayRef<const Mutant *> mutants);

/// Returns a small program with a `@main` whose values a part of `pipeline`
/// changes, as the whole does those of `mutant`.
Reproducer reduceWrongResult(const CompareSetup &setup, Pipeline pipeline,
                             const Mutant &mutant, const Symptom &symptom);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_WRONGRESULTS_H
