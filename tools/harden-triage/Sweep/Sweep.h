//===- Sweep.h - The search for new gaps ------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_SWEEP_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_SWEEP_H

#include "Sweep/Report.h"

namespace mlir::harden::triage {

struct SweepOptions {
  uint64_t seed;
  uint64_t numMutants;
  /// The number of child processes at a time, or 0 for one for each core.
  unsigned jobs;
  std::vector<Pipeline> pipelines;
  /// How many random sequences of passes each valid mutant goes through.
  unsigned numSequences;
  bool reduces;
  bool showsProgress;
  /// Gets the findings so far, not yet reduced, after each batch of mutants.
  function_ref<void(const Report &)> onBatch;
};

/// Runs `examples` and distinct mutants of them through verification, and the
/// valid ones through each pipeline that concerns them. The mutants and the
/// sequences depend on the examples and the options alone, and not on `jobs`.
/// The report points into `examples`.
Report sweep(const Setup &setup, ArrayRef<Example> examples,
             const SweepOptions &options);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_SWEEP_H
