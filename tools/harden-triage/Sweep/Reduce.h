//===- Reduce.h - Shrinking a reproducer ------------------------*- C++ -*-===//
//
// Part of mlir-harden, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_REDUCE_H
#define MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_REDUCE_H

#include "Sweep/Examiner.h"

namespace mlir::harden::triage {

struct Reproducer {
  std::string text;
  Pipeline pipeline;
  /// The symptom as this text shows it.
  std::string description;
  /// False if the mutant shows the symptom only among others in one process,
  /// which points to damaged memory.
  bool recursAlone;
};

/// Returns a small module and a part of `pipeline` that show `symptom`, as the
/// whole does on `mutant`.
Reproducer reduce(const Setup &setup, const Pipeline &pipeline,
                  const Mutant &mutant, const Symptom &symptom);

} // namespace mlir::harden::triage

#endif // MLIR_HARDEN_TOOLS_HARDEN_TRIAGE_SWEEP_REDUCE_H
