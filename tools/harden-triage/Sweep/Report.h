//===- Report.h - What a sweep has found ------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_REPORT_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_REPORT_H

#include "Sweep/Reduce.h"

#include <map>

namespace mlir::harden::triage {

/// The mutants that show one symptom.
struct Group {
  /// The first of them, its number in the sweep, and how it was run.
  Mutant mutant;
  uint64_t number = 0;
  Pipeline pipeline;
  Symptom symptom;

  uint64_t numRuns = 0;
  Reproducer reproducer = {};
};

struct Report {
  /// Counts a run that shows `symptom`. The order of calls does not matter.
  void add(const Mutant &mutant, uint64_t number, const Pipeline &pipeline,
           const Symptom &symptom);

  /// Writes a reproducer for each group, and `sweep.json`, to `directory`.
  llvm::Error write(StringRef directory, const OptTool &tool) const;
  void print(raw_ostream &os, StringRef directory) const;

  uint64_t seed = 0;
  uint64_t numMutants = 0, numValid = 0, numRuns = 0;
  /// The mutants that crash, hang or run out of memory in at least one run.
  uint64_t numFaulting = 0;
  /// The runs of random sequences, and those that get to the end.
  uint64_t numSequenceRuns = 0, numCompleted = 0;
  /// The runs that give invalid output with no rule id, and those that only
  /// the fallback catches.
  uint64_t numUnnamed = 0, numFallbacks = 0;
  /// The mutants whose values are compared, and how often values are.
  uint64_t numExecuted = 0, numComparisons = 0;
  std::map<StringRef, uint64_t> mutantsByDialect;
  std::map<std::pair<SymptomKind, std::string>, Group> groups;
};

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_REPORT_H
